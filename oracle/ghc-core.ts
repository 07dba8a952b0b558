/**
 * Reads the dictionaries out of `ghc -ddump-ds-preopt -dsuppress-all`.
 *
 * There every dictionary argument is a variable, `$dEq_a1B2`. Either a lambda binds it, which makes
 * it a parameter, or a `let` defines it from instances, superclass selectors and other variables.
 * Substituting the definitions gives `$fEq[] ($p1Ord $dOrd)`.
 *
 * Some of the program's equations do not stand under their own names:
 * - a monomorphic one may be `name_a1B2`, with `name = name_a1B2` beside it;
 * - mutually recursive ones without signatures share a `letrec` in a tuple `ds_d1B2`, from which
 *   each name selects its part;
 * - a pattern binding is a `ds_d1B2` too. It counts under its first variable.
 */
import type { CoreBinding, DictionaryCall } from './ghc-verdict';
import { ToolError } from './tools';

const NOISE = /^(?:--|=====|Result size|Rec \{|end Rec \}).*$/gm;
const LITERAL = /"(?:\\\n *\\|\\.|[^"\\])*"#|'(?:\\.[^'\s]*|[^\\])'#/g;
const DICTIONARY = /^\$d\p{Lu}/u;
const DEFINITION = /(\$d\p{Lu}\S*)\s+=\s+([^;}\n]+)/gu;
/** GHC's own: the call stack that `error` takes, and a newtype's derived coercions. */
const IMPLICIT = /\$d(?:IP|Coercible)_\w+/g;
/** The proof that two types are equal, which an instance for `printf` takes. */
const EQUALITY = '$d~';
const TOKEN = /[(){};,]|[^\s(){};,]+/g;
const UNIQUE = /(?<=.)_[a-zA-Z][a-zA-Z\d]*(?=\)?$)/;

interface Equation {
  readonly name: string;
  readonly tokens: readonly string[];
  /** The parameters of the tuple that it stands in. */
  readonly shared: readonly string[];
}

interface Dump {
  readonly definitions: ReadonlyMap<string, readonly string[]>;
  /** A name as the program writes it. */
  plain(name: string): string;
}

export interface CoreProgram {
  readonly bindings: Record<string, CoreBinding>;
  readonly methods: Record<string, CoreBinding>;
}

/** The source tells a unique from the end of a name such as `to_list`. */
export function readCore(core: string, source: string): CoreProgram {
  const text = core.replace(NOISE, '').replace(LITERAL, '""');
  const dump: Dump = {
    definitions: new Map(
      Array.from(text.matchAll(DEFINITION), ([, name = '', value = '']) => [
        name,
        value.trim().split(/\s+/),
      ]),
    ),
    plain: (name) => (source.includes(name) ? name : name.replace(UNIQUE, '')),
  };
  const equations = text.split(/\n(?=\S)/).flatMap((block): Equation[] => {
    const [, name, body = ''] = /^(\S+)\s+=\s([^]*)/.exec(block) ?? [];
    if (!name || DICTIONARY.test(name) || /^\s*runMainIO\b/.test(body)) return [];
    const tokens = body.replace(DEFINITION, '').replace(IMPLICIT, '').match(TOKEN) ?? [];
    return [{ name, tokens, shared: [] }];
  });
  const isGenerated = ({ name }: Equation): boolean => /^\$[a-z]/.test(name);
  return {
    bindings: readBindings(
      equations.filter((equation) => !isGenerated(equation)),
      dump,
    ),
    methods: readMethods(equations.filter(isGenerated), dump),
  };
}

function readBindings(topLevel: readonly Equation[], dump: Dump): Record<string, CoreBinding> {
  const isNamed = ({ name }: Equation): boolean => dump.plain(name) === name;
  const isTuple = (equation: Equation): boolean =>
    /^ds_d/.test(equation.name) && !isNamed(equation);
  const named = topLevel.filter(isNamed);
  const inner = topLevel
    .filter((equation) => !isNamed(equation))
    .flatMap((equation) =>
      isTuple(equation) && named.some(({ tokens }) => tokens.includes(equation.name))
        ? membersOf(equation)
        : [equation],
    );
  const variables = inner.filter((equation) => !isTuple(equation));
  const owners = inner.map((equation) => {
    const owner = isTuple(equation)
      ? variables.find(({ tokens }) => tokens.includes(equation.name))
      : equation;
    return owner && dump.plain(owner.name);
  });

  return Object.fromEntries(
    named.map((outer) => {
      const own = inner.filter((_, index) => owners[index] === outer.name);
      const [first] = own;
      if (!first) return [outer.name, readBinding(outer, dump)];
      const tokens = own.flatMap((equation) => equation.tokens);
      const taken = leadingParameters(outer.tokens);
      const scope = [...taken, ...splitLambdas(tokens).parameters];
      const parameters = taken.map((variable) => parameterName(variable, scope));
      return [outer.name, { parameters, calls: readBinding({ ...first, tokens }, dump).calls }];
    }),
  );
}

function readMethods(generated: readonly Equation[], dump: Dump): Record<string, CoreBinding> {
  const instances = generated.filter(({ name }) => name.startsWith('$f'));
  return Object.fromEntries(
    generated.flatMap((equation) => {
      const { name } = equation;
      if (name.startsWith('$dm')) return [[name, readBinding(equation, dump)]];
      const instance = instances.find(({ tokens }) => tokens.includes(name));
      if (!instance || !name.startsWith('$c') || /^\$cp\d/.test(name)) return [];
      return [[`${instance.name} ${dump.plain(name).slice(2)}`, readBinding(equation, dump)]];
    }),
  );
}

/** The equations of the first `letrec` that holds any. */
function membersOf({ tokens }: Equation): Equation[] {
  const shared = leadingParameters(tokens);
  const members: Equation[] = [];
  let depth = 0;
  let start = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === '{' && ++depth === 1) start = index + 1;
    if (token === '}' && --depth === 0 && members.length > 0) break;
    if (token !== ';' || depth !== 1) continue;
    const equals = tokens.indexOf('=', start);
    if (equals >= 0 && equals < index) {
      const name = tokens.slice(start, equals).join('');
      members.push({ name, tokens: tokens.slice(equals + 1, index), shared });
    }
    start = index + 1;
  }
  return members;
}

function readBinding({ name, tokens, shared }: Equation, dump: Dump): CoreBinding {
  const { parameters, rest } = splitLambdas(tokens);
  const scope = [...shared, ...parameters];
  const show = (variable: string, isArgument: boolean): string => {
    if (scope.includes(variable)) return parameterName(variable, scope);
    if (/^\$[fp]/.test(variable)) return variable;
    if (variable.startsWith(EQUALITY)) return EQUALITY;
    const words = dump.definitions.get(variable);
    if (!words) throw new ToolError(`cannot read the dictionary ${variable} in ${name}`);
    if (words.length === 1) return show(words.join(), isArgument);
    const applied = words.map((word) => show(word, true)).join(' ');
    return isArgument ? `(${applied})` : applied;
  };

  const calls = rest.flatMap((token, index): DictionaryCall[] => {
    if (DICTIONARY.test(token)) return [];
    let end = index + 1;
    while (DICTIONARY.test(rest[end] ?? '')) end++;
    const passed = rest.slice(index + 1, end).map((variable) => show(variable, false));
    return passed.length > 0 ? [{ callee: dump.plain(token), arguments: passed }] : [];
  });
  return { parameters: leadingParameters(tokens).map((one) => parameterName(one, scope)), calls };
}

/** The dictionaries that lambdas bind, and all that stands outside the heads of lambdas. */
function splitLambdas(tokens: readonly string[]): { parameters: string[]; rest: string[] } {
  const parameters: string[] = [];
  const rest: string[] = [];
  let inHead = false;
  for (const token of tokens) {
    if (token === '\\' || token === '->') inHead = token === '\\';
    else if (!inHead) rest.push(token);
    else if (DICTIONARY.test(token)) parameters.push(token);
  }
  return { parameters, rest };
}

/** A method takes its instance's dictionaries, and its own after some `let`s, which are now empty. */
function leadingParameters(tokens: readonly string[]): string[] {
  const heads = /^(?:\\ .*? -> |let \{ \} in )*/.exec(tokens.join(' '))?.[0] ?? '';
  return heads.split(' ').filter((token) => DICTIONARY.test(token));
}

function parameterName(variable: string, scope: readonly string[]): string {
  const stem = variable.replace(UNIQUE, '');
  const alike = scope.filter((other) => other.replace(UNIQUE, '') === stem);
  return alike.length === 1 ? stem : `${stem}_${alike.indexOf(variable) + 1}`;
}
