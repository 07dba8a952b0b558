import { readBlanks } from '../../kit/blanks';
import { readDictionaries } from '../../kit/haskell/read';
import { showTerms, type Dictionary } from '../../kit/haskell/types';
import { withHint } from '../../kit/tokens';
import type { Answer } from './model';

export const HINT = 'Write a line for each blank, as in `A: $dEq $dShow` and `B: $fEq[] $dEq`.';

/** What surrounds the parameters of a lambda. */
const LAMBDA = /^[\\λ]|->$/g;

export function parse(text: string): Answer {
  const filled = withHint(HINT, () => readBlanks(text, /[\n;]/, readField));
  return filled.map(({ tag, content }) => ({ tag, terms: content }));
}

function readField(field: string): Dictionary[] | null {
  const terms = readDictionaries(field.replace(LAMBDA, ''));
  return terms.length > 0 ? terms : null;
}

export function write(answer: Answer): string {
  return answer.map(({ tag, terms }) => `${tag}: ${showTerms(terms)}`).join('\n');
}
