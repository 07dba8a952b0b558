/**
 * A relay is a plan of generic functions that hand their arguments on, as they are or wrapped, to
 * later ones. The last calls nothing. It knows no language: types are terms, and the generator says
 * which there are.
 */
import type { Call, Caller } from './calls';
import { at, times } from './lists';
import type { Random } from './random';
import { typeParameters } from './rust';
import { isParameter, namesIn, printType, substitute, type Type } from './types';

export interface Relay {
  /** Callers come before their callees. */
  readonly functions: readonly Caller[];
  readonly main: readonly Call[];
}

export interface RelayRecipe {
  readonly callsInMain: readonly [least: number, most: number];
  readonly callsInHelper: readonly [least: number, most: number];
  /** The chance that a helper has two type parameters. */
  readonly twoParameters: number;
}

export interface TypeSupply {
  /** A closed type, for `main` to pass. */
  input(): Type;
  /** The type itself, or one that is built from it. */
  wrap(type: Type): Type;
}

export function planRelay(
  random: Random,
  names: readonly string[],
  recipe: RelayRecipe,
  supply: TypeSupply,
): Relay {
  const last: Caller = { name: at(names, -1), parameters: typeParameters(1), calls: [] };
  const functions = [last];
  for (const name of names.slice(0, -1).reverse()) {
    const parameters = typeParameters(random.chance(recipe.twoParameters) ? 2 : 1);
    const turns = random.shuffle(parameters);
    let used = 0;
    const argument = (): Type => supply.wrap(at(turns, used++ % turns.length));
    const count = Math.max(parameters.length, random.between(...recipe.callsInHelper));
    const calls = times(count, () => callOf(random.pick(functions), argument));
    functions.unshift({ name, parameters, calls });
  }

  const called = functions.flatMap(({ calls }) => calls.map(({ callee }) => callee));
  const callees = functions.filter(({ name }) => !called.includes(name));
  const count = random.between(...recipe.callsInMain);
  while (callees.length < count) callees.push(random.pick(functions));
  const main = random.shuffle(callees).map((callee) => callOf(callee, () => supply.input()));
  return { functions, main };
}

function callOf({ name, parameters }: Caller, argument: () => Type): Call {
  return { callee: name, args: parameters.map(argument) };
}

/** Whether some function makes one call twice, which no one would write. */
export function repeatsItself({ functions, main }: Relay): boolean {
  const lists = [main, ...functions.map(({ calls }) => calls)];
  return lists.some((calls) => new Set(calls.map(spell)).size < calls.length);
}

export function parametersIn(call: Call): string[] {
  return call.args.flatMap(namesIn).filter(isParameter);
}

/** A call in the plan, with its caller's type arguments put in. */
export interface Reached extends Call {
  readonly site: Call;
  /** `null` for `main`. */
  readonly caller: Reached | null;
}

/** Every call that a run makes, in order, if it makes only those that `runs` accepts. */
export function callsMade(relay: Relay, runs: (site: Call) => boolean = () => true): Reached[] {
  function follow(site: Call, args: readonly Type[], caller: Reached | null): Reached[] {
    if (!runs(site)) return [];
    const reached = { callee: site.callee, args, site, caller };
    const callee = relay.functions.filter(({ name }) => name === site.callee);
    const { parameters, calls } = at(callee, 0);
    const bindings = new Map(parameters.map(({ name }, index) => [name, at(args, index)]));
    const closed = (next: Call): Type[] => next.args.map((arg) => substitute(arg, bindings));
    return [reached, ...calls.flatMap((next) => follow(next, closed(next), reached))];
  }
  return relay.main.flatMap((site) => follow(site, site.args, null));
}

/** The first of the calls at each list of types. */
export function instantiationsAmong<Made extends Call>(calls: readonly Made[]): Made[] {
  const spellings = calls.map(spell);
  return calls.filter((_, index) => spellings.indexOf(at(spellings, index)) === index);
}

export function spell({ callee, args }: Call): string {
  return `${callee} ${args.map(printType).join(', ')}`;
}
