/**
 * Finds the receiver of a lazy method: the first argument whose type has the class's variable for its
 * head. Failing that, such a value inside an argument will do, as the first element of a list does.
 * Either way it must be forced, since a thunk has no class.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Expression, Pattern } from '../../core/expressions';
import { elementOf, fieldTypes, WORD, type Type } from '../../core/types';
import { at, present } from '../../support';
import type { Receiver } from '../by-class/model';
import { force, GENERATED, localOf, primitive, stopping, use } from './build';

const DEEPEST = 3;

interface Path {
  readonly mayBeAbsent: boolean;
  classIn(thunk: Expression): Expression;
}

export function receiverOf(method: FunctionDeclaration): Receiver | null {
  const variable = at(present(method.methodOf, 'class').parameters, 0);
  const { parameters } = method.signature();
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const paths = parameters.map((type) => pathTo(variable, elementOf(type), depth));
    const sure = paths.findIndex((path) => path && !path.mayBeAbsent);
    const index = sure < 0 ? paths.findIndex((path) => path) : sure;
    const path = paths[index];
    if (path) return { ...path, classIn: (args) => path.classIn(at(args, index)) };
  }
  return null;
}

function headOf(type: Type): Type {
  return type.kind === 'application' ? headOf(type.args[0]) : type;
}

function pathTo(variable: Type, type: Type, depth: number): Path | null {
  if (headOf(type) === variable) {
    return { mayBeAbsent: false, classIn: (thunk) => primitive('classOf', [force(thunk)]) };
  }
  if (depth === 0 || type.kind !== 'data') return null;
  const variants = type.data.variants();
  for (const variant of variants.keys()) {
    for (const [index, field] of fieldTypes(type, variant).entries()) {
      const rest = pathTo(variable, elementOf(field), depth - 1);
      if (!rest) continue;
      return {
        mayBeAbsent: rest.mayBeAbsent || variants.length > 1,
        classIn: (thunk) => inField({ ...force(thunk), type }, variant, index, rest),
      };
    }
  }
  return null;
}

function inField(subject: Expression, variant: number, index: number, rest: Path): Expression {
  const { type } = subject;
  const types = fieldTypes(type, variant);
  const local = localOf('part', at(types, index));
  const fields = types.map((field, position): Pattern => {
    const inner: Pattern = { kind: 'any', type: field };
    return position === index
      ? { kind: 'bind', local, byReference: false, inner, type: field }
      : inner;
  });
  const found: Pattern = { kind: 'construct', variant, fields, type };
  const arms = [{ pattern: found, guard: null, body: rest.classIn(use(local)) }];
  const hasOthers = type.kind === 'data' && type.data.variants().length > 1;
  const absent = { pattern: { kind: 'any', type }, guard: null, body: stopping(WORD) } as const;
  return {
    kind: 'match',
    subject,
    arms: hasOthers ? [...arms, absent] : arms,
    type: WORD,
    span: GENERATED,
  };
}
