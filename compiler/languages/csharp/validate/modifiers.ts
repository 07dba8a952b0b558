import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type * as ast from '../syntax/ast';

export const ACCESS = 'private protected internal public';

const CLASHES = [
  ['public', 'private protected internal'],
  ['private', 'internal'],
  ['abstract', 'virtual sealed static'],
  ['virtual', 'override static'],
  ['override', 'new static'],
  ['static', 'sealed const'],
  ['readonly', 'const volatile'],
] as const;

/** `allowed` is a list of words. */
export function checkModifiers(
  { modifiers }: Pick<ast.Member, 'modifiers'>,
  allowed: string,
): void {
  const find = (words: string): ast.Name | undefined =>
    modifiers.find(({ text }) => words.split(' ').includes(text));
  const foreign = find('extern');
  if (foreign) unsupported(foreign.span, '`extern`');
  const wrong = modifiers.find(({ text }) => !allowed.split(' ').includes(text));
  if (wrong) invalid(wrong.span, `the modifier \`${wrong.text}\` is not valid here`);
  for (const [word, others] of CLASHES) {
    const other = find(word) && find(others);
    if (other) invalid(other.span, `\`${word}\` cannot be combined with \`${other.text}\``);
  }
}
