/** Laying out a Haskell program. */
import { program, type Lines } from '../source';
import { showContext, type Constraint } from './types';

export function indented(lines: Lines): Lines {
  return lines.map((line) => `  ${line}`);
}

/** A class or an instance. */
export function declaration(heading: string, body: Lines): Lines {
  return body.length === 0 ? [heading] : [`${heading} where`, ...indented(body)];
}

export function signature(
  name: string,
  context: readonly Constraint[],
  types: readonly string[],
): string {
  return `${name} :: ${showContext(context)}${types.join(' -> ')}`;
}

/** Words and expressions of type `String`, with a space between each two. */
export function joined(parts: readonly (string | { readonly code: string })[]): string {
  const [before, after] = ['" ++ ', ' ++ "'];
  const text = parts.map((part) => (typeof part === 'string' ? part : before + part.code + after));
  return `"${text.join(' ')}"`.replace(/^"" \+\+ | \+\+ ""$/g, '');
}

export function haskellProgram(items: readonly Lines[], statements: Lines): string {
  const main =
    statements.length === 1
      ? [`main = ${statements.join()}`]
      : ['main = do', ...indented(statements)];
  return program([['module Main where'], ...items, ['main :: IO ()', ...main]]);
}
