/** How the source, the running program and the JIT's log each spell a type. */
import type { Target } from '../../../core/closed-world';
import { isMethod, type Method } from '../../../core/objects';
import { ELISION, MAX_PARTS } from '../../../core/print-types';
import { UNIT, type AppliedType, type Type } from '../../../core/types';
import { present } from '../../../support';
import type { InstanceName } from '../../language';
import { MadeClass } from '../rewrite/made';
import { elementsOfTuple } from '../types/tuples';
import { MethodSymbol } from './members';
import { headOf, KEYWORDS } from './primitives';
import { elementTypeOf } from './scope';
import { declarationOf, underNullable, withArity, type TypeSymbol } from './type';
import { qualified } from './unit';

type Print = (type: Type) => string;

/** A type can be exponentially longer than its program. */
function printer(spell: (type: AppliedType, print: Print) => string): Print {
  return (root) => {
    let parts = 0;
    const print: Print = (type) => {
      if (++parts > MAX_PARTS) return ELISION;
      return type.kind === 'variable' ? type.name : spell(type, print);
    };
    return print(root);
  };
}

function bracketsOf(array: Type): string {
  return array.kind === 'objectArray' ? '[]' : '[,]';
}

function angled(args: readonly string[]): string {
  return args.length > 0 ? `<${args.join(', ')}>` : '';
}

export const showType: Print = printer((type, print) => {
  if (type === UNIT) return 'void';
  if (type.kind === 'reference') return `ref ${print(type.args[0])}`;
  const [element, value, parts] = [elementTypeOf(type), underNullable(type), elementsOfTuple(type)];
  if (element) return print(element) + bracketsOf(type);
  if (value) return `${print(value)}?`;
  if (parts) return `(${parts.map(print).join(', ')})`;
  const symbol = declarationOf(type);
  const args = type.args.map(print);
  if (!symbol) return type.kind === 'object' ? type.class.name + angled(args) : type.head;
  const keyword = symbol.inPrelude && [...KEYWORDS].find(([, name]) => name === symbol.name);
  return keyword ? keyword[0] : nestedName(symbol, args);
});

export function quoted(type: Type): string {
  return `\`${showType(type)}\``;
}

function metadataName(type: AppliedType): string | undefined {
  return type.kind === 'object' ? type.class.runtimeName : declarationOf(type)?.runtimeName;
}

/** The object of a delegate has a class of ours, which the program must not get to see. */
function outwardly<T extends Type>(type: T): T | AppliedType {
  const isMade = type.kind === 'object' && type.class instanceof MadeClass;
  return (isMade && type.class.delegateAt(type.args)) || type;
}

/** What `Type.ToString` gives. */
export const runtimeNameOf: Print = printer((given, print) => {
  const type = outwardly(given);
  const element = elementTypeOf(type);
  if (element) return print(element) + bracketsOf(type);
  const name = metadataName(type) ?? `System.${KEYWORDS.get(type.head) ?? type.head}`;
  return type.args.length > 0 ? `${name}[${type.args.map(print).join(',')}]` : name;
});

/** What `Type.Name` gives. */
export function simpleNameOf(given: Type): string {
  const type = outwardly(given);
  const element = elementTypeOf(type);
  if (element) return simpleNameOf(element) + bracketsOf(type);
  const symbol = declarationOf(type);
  if (symbol) return withArity(symbol.name, symbol.ownParameters.length);
  if (type.kind === 'object') return type.class.runtimeName.replace(/^.*\+/, '');
  return KEYWORDS.get(headOf(type)) ?? headOf(type);
}

function withoutArity(name: string): string {
  return name.replace(/`\d+/g, '');
}

/** The log prints an enum as its underlying type. */
const jitNameOf: Print = printer((type, print) => {
  const symbol = declarationOf(type);
  if (symbol?.form === 'enum') return print(symbol.underlying());
  const name = metadataName(type);
  if (!name || type.kind === 'object') return showType(type);
  return withoutArity(name).replaceAll('System.', '') + angled(type.args.map(print));
});

/** With each list of arguments after the type that declares its parameters: `Tree<T>.Node`. */
function nestedName({ owner, name, parameters }: TypeSymbol, args: readonly string[]): string {
  const own = angled(args.slice(owner?.parameters.length, parameters.length));
  return `${owner ? `${nestedName(owner, args)}.` : ''}${name}${own}`;
}

const fullNameOf: Print = printer((type, print) => {
  const [element, symbol] = [elementTypeOf(type), declarationOf(type)];
  if (element) return print(element) + bracketsOf(type);
  if (!symbol) return `System.${present(KEYWORDS.get(type.head), 'primitive')}`;
  return qualified(symbol.namespace.name, nestedName(symbol, type.args.map(print)));
});

/** An explicit implementation is named after its interface, with namespaces throughout. */
export function explicitName(implemented: Type, member: string): string {
  return `${fullNameOf(implemented).replaceAll(' ', '')}.${member}`;
}

export function metadataNameOf(method: Method): string {
  const implemented = method instanceof MethodSymbol && method.explicitInterface();
  return implemented ? explicitName(implemented, method.name) : method.name;
}

export function nameInstance({ function: callee, typeArgs }: Target): InstanceName {
  if (!isMethod(callee)) return { function: callee.name, arguments: null, label: callee.name };
  const { owner } = callee;
  const name = metadataNameOf(callee);
  const count = owner.parameters.length;
  const groups = [typeArgs.slice(0, count), typeArgs.slice(count)];
  const [ofClass, ofMethod] = groups.map((group) => angled(group.map(showType)));
  const listed = groups.flatMap((group) => group.map(jitNameOf).join(', ') || []);
  return {
    function: `${withoutArity(owner.runtimeName)}.${name}`,
    arguments: listed.length > 0 && callee.origin !== 'derived' ? listed.join('; ') : null,
    label: `${owner.name}${ofClass}.${name}${ofMethod}`,
  };
}
