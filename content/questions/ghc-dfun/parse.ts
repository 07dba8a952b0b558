import { namesDictionary, readDictionary, readType, withoutUnique } from '../../kit/haskell/read';
import { withHint } from '../../kit/tokens';
import { named, type Type } from '../../kit/types';
import type { Answer } from './model';

export const HINTS = {
  dictionary: 'Write a dictionary as in `$fShowMaybe ($fShow[] $fShowBool)`.',
  type: 'Write a type as in `Maybe [Bool]`.',
};

/** What a dump binds the dictionary to. */
const BINDER = /^(let\s*\{?\s*)?[\w$]+\s*=([^{}]*)(\}\s*(in)?)?$/;

export function parse(text: string): Answer {
  const bare = text.replace(BINDER, '$2');
  if (namesDictionary(bare)) {
    const term = withHint(HINTS.dictionary, () => readDictionary(bare));
    return { kind: 'dictionary', term: withoutUniques(term) };
  }
  return {
    kind: 'type',
    term: withHint(`${HINTS.type} ${HINTS.dictionary}`, () => readType(bare)),
  };
}

function withoutUniques({ name, args }: Type): Type {
  return named(withoutUnique(name), ...args.map(withoutUniques));
}
