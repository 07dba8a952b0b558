/** Writes a plan as Rust: with methods that take `&self`, or with associated functions. */
import { block, program, type Lines } from '../../kit/source';
import { printType, type Type } from '../../kit/types';
import type { Impl, Invocation, Phrase, Plan } from './model';

export interface Style {
  /** The name of a generic function's argument. Without one, the program has no values. */
  readonly parameter: string | null;
  /** Whether the generic functions come before the impls. */
  readonly functionsFirst: boolean;
}

export function render(plan: Plan, { parameter, functionsFirst }: Style): string {
  function call({ callee, on }: Invocation, valueOfT: string): string {
    const isFunction = plan.functions.has(callee);
    if (parameter === null) {
      const type = printType(on);
      return isFunction ? `${callee}::<${type}>()` : `${type.replace('<', '::<')}::${callee}()`;
    }
    const value = valueOf(on, valueOfT);
    return isFunction ? `${callee}(${value})` : `${value}.${callee}()`;
  }

  function body(phrase: Phrase, valueOfT: string): Lines {
    const calls = phrase
      .filter((part) => typeof part !== 'string')
      .map((part) => call(part, valueOfT));
    const text = phrase.map((part) => (typeof part === 'string' ? part : '{}')).join(' ');
    if (calls.length === 0) return [`String::from("${text}")`];
    return text === '{}' ? calls : [`format!("${text}", ${calls.join(', ')})`];
  }

  function method(name: string, phrase: Phrase | undefined): Lines {
    const signature = `fn ${name}(${parameter === null ? '' : '&self'}) -> String`;
    return phrase ? block(signature, body(phrase, 'self.0')) : [`${signature};`];
  }

  function impl(header: string, { methods }: Impl): Lines {
    return block(
      header,
      [...methods].flatMap(([name, phrase]) => method(name, phrase)),
    );
  }

  const { trait, inherent } = plan;
  const argument = parameter === null ? '' : `${parameter}: T`;
  const impls = plan.impls.map((each) =>
    impl(
      each.wraps
        ? `impl<T: ${trait}> ${trait} for ${each.type}<T>`
        : `impl ${trait} for ${each.type}`,
      each,
    ),
  );
  if (inherent) impls.unshift(impl(`impl ${inherent.type}`, inherent));
  const functions = [...plan.functions].map(([name, phrase]) =>
    block(`fn ${name}<T: ${trait}>(${argument}) -> String`, body(phrase, parameter ?? '')),
  );
  const methods = plan.methods.flatMap((name) => method(name, plan.defaults.get(name)));
  const prints = plan.main.map((invocation) => `println!("{}", ${call(invocation, '')});`);
  return program([
    plan.impls.map(({ type, wraps }) => `struct ${type}${wraps ? '<T>(T)' : ''};`),
    block(`trait ${trait}`, methods),
    ...(functionsFirst ? [...functions, ...impls] : [...impls, ...functions]),
    block('fn main()', prints),
  ]);
}

function valueOf({ name, args: [inner] }: Type, valueOfT: string): string {
  if (inner) return `${name}(${valueOf(inner, valueOfT)})`;
  if (name === 'Self') return 'self';
  return name === 'T' ? valueOfT : name;
}
