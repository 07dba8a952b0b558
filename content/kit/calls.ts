/**
 * Writes generic functions that return a `u32` and matter only for whom they call at which types.
 * A program spells its type arguments in one of two ways:
 *
 *     by turbofish    fn pack<T>() -> u32           label::<Boxed<T>>()
 *     by value        fn pack<T>(item: T) -> u32    label(Boxed(item))
 */
import { at } from './lists';
import type { Random } from './random';
import { literalOf, SIMPLE_TYPES, wrapperStructs } from './rust';
import { block, program, type Lines } from './source';
import type { Theme } from './themes';
import { isParameter, namesIn, printType, TUPLE, type Type } from './types';

export interface Call {
  readonly callee: string;
  readonly args: readonly Type[];
}

export interface Caller {
  readonly name: string;
  readonly parameters: readonly Type[];
  readonly calls: readonly Call[];
}

export class CallWriter {
  private readonly literals: ReadonlyMap<string, string>;
  /** A value that is passed on twice must be `Copy`, and then so must all that it flows from. */
  private readonly needsCopy: boolean;

  constructor(
    random: Random,
    private readonly theme: Theme,
    private readonly byValue: boolean,
    callers: readonly Caller[],
  ) {
    this.literals = new Map(
      SIMPLE_TYPES.map((type) => [printType(type), literalOf(random, theme, type)]),
    );
    this.needsCopy =
      byValue && callers.map(parametersPassed).some((names) => new Set(names).size < names.length);
  }

  /** `extra` is a last, ordinary parameter such as `depth: u32`. */
  function(caller: Caller, body: Lines, extra?: string): Lines {
    const passed = parametersPassed(caller);
    const generics = caller.parameters.map(({ name }) => (this.needsCopy ? `${name}: Copy` : name));
    const values = caller.parameters.map(
      (type) => `${passed.includes(type.name) ? '' : '_'}${this.valueOf(type)}: ${type.name}`,
    );
    return block(
      `fn ${caller.name}<${generics.join(', ')}>${this.bracket(values, extra)} -> u32`,
      body,
    );
  }

  call({ callee, args }: Call, extra?: string): string {
    const turbofish = this.byValue ? '' : `::<${args.map(printType).join(', ')}>`;
    return (
      callee +
      turbofish +
      this.bracket(
        args.map((arg) => this.valueOf(arg)),
        extra,
      )
    );
  }

  program(items: readonly Lines[]): string {
    const derives = this.needsCopy ? 'Clone, Copy' : null;
    return program([wrapperStructs(this.theme.wrappers, derives, items), ...items]);
  }

  private bracket(values: readonly string[], extra: string | undefined): string {
    return `(${[...(this.byValue ? values : []), ...(extra ? [extra] : [])].join(', ')})`;
  }

  private valueOf(type: Type): string {
    if (isParameter(type.name)) {
      return at(this.theme.parameters, Math.max(0, 'ABC'.indexOf(type.name)));
    }
    const literal = this.literals.get(printType(type));
    if (literal) return literal;
    const fields = type.args.map((arg) => this.valueOf(arg)).join(', ');
    return `${type.name === TUPLE ? '' : type.name}(${fields})`;
  }
}

/** A `main` that prints each result on a line of its own. */
export function mainPrinting(theme: Theme, calls: readonly string[]): Lines {
  return block(
    'fn main()',
    calls.flatMap((call, index) => {
      const name = calls.length === 1 ? 'total' : at(theme.results, index);
      return [`let ${name} = ${call};`, `println!("{${name}} ${theme.unit}");`];
    }),
  );
}

function parametersPassed({ calls }: Caller): string[] {
  return calls.flatMap(({ args }) => args.flatMap(namesIn)).filter(isParameter);
}
