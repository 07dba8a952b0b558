/**
 * Writes a design as Rust. The model counts every scalar that is stored or borrowed, so the program
 * does neither on the side: it loops with `while`, since a range is stored, and prints only strings.
 */
import { at, unique } from '../../kit/lists';
import { capitalised } from '../../kit/prose';
import type { Random } from '../../kit/random';
import { literalOf } from '../../kit/rust';
import { block, program, type Lines } from '../../kit/source';
import type { Theme } from '../../kit/themes';
import { isParameter, named, printType, REFERENCE, type Type } from '../../kit/types';
import { METHOD, type Design, type Helper, type Statement } from './design';

/** `null` if `main` would make one call twice. */
export function render(random: Random, theme: Theme, design: Design): string | null {
  const { helpers, main, structs, forwarder } = design;
  const [method, message] = theme.check;
  const trait = capitalised(method);

  function valueOf(type: Type): string {
    if (isParameter(type.name)) return at(theme.parameters, type.name === 'B' ? 1 : 0);
    if (type.name === REFERENCE) return `&${valueOf(at(type.args, 0))}`;
    if (type.name === forwarder) return `${forwarder}(${valueOf(at(type.args, 0))})`;
    const fields = structs.get(type.name);
    if (!fields) return literalOf(random, theme, type);
    return fields.length === 0 ? type.name : `${type.name}(${valueOf(named('i32'))})`;
  }

  function call({ callee, args }: Statement): string {
    const values = args.map(valueOf).join(', ');
    return callee === METHOD ? `${values}.${method}();` : `${callee}(${values});`;
  }

  function statement(one: Statement): Lines {
    if (one.turns === 1) return [call(one)];
    const { counter } = theme;
    const loop = block(`while ${counter} > 0`, [call(one), `${counter} -= 1;`]);
    return [`let mut ${counter} = ${one.turns};`, ...loop];
  }

  function helper({ name, parameters, statements }: Helper): Lines {
    const generics = parameters.map((type) => `${type.name}: ${trait}`).join(', ');
    const values = parameters.map((type) => `${valueOf(type)}: ${type.name}`).join(', ');
    return block(`fn ${name}<${generics}>(${values})`, statements.map(call));
  }

  const inputs = main.flatMap(({ args }) => args);
  const receivers = inputs.map((type) => (type.name === forwarder ? at(type.args, 0) : type));
  const mentioned = [...inputs, ...receivers, ...receivers.flatMap(({ args }) => args)];
  const isMentioned = (name: string): boolean => mentioned.some((type) => type.name === name);
  const implementers = unique(receivers.map(({ name }) => name));
  const signature = `fn ${method}(&self)`;
  const lines = main.flatMap(statement);
  if (unique(lines.map((line) => line.trim())).length < lines.length) return null;

  return program([
    block(`trait ${trait}`, block(signature, [`println!("${message}");`])),
    [...structs]
      .filter(([name]) => isMentioned(name))
      .map(([name, fields]) => struct(name, fields)),
    [
      ...implementers
        .filter((name) => name !== REFERENCE)
        .map((name) => `impl ${trait} for ${name} {}`),
      ...(implementers.includes(REFERENCE) ? [`impl<T> ${trait} for &T {}`] : []),
      ...(isMentioned(forwarder)
        ? block(
            `impl<T: ${trait}> ${trait} for ${forwarder}<T>`,
            block(signature, [`self.0.${method}();`]),
          )
        : []),
    ],
    ...helpers.toReversed().map(helper),
    block('fn main()', lines),
  ]);
}

function struct(name: string, fields: readonly Type[]): string {
  if (fields.length === 0) return `struct ${name};`;
  const generics = fields.some((field) => isParameter(field.name)) ? '<T>' : '';
  return `struct ${name}${generics}(${fields.map(printType).join(', ')});`;
}
