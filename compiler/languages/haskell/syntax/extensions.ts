/** `LANGUAGE` pragmas. Any other pragma is ignored. */
import { unsupported } from '../../../diagnostics/diagnostic';
import { textOf, type Span } from '../../../diagnostics/source';

const IMPLIED: Readonly<Record<string, readonly string[]>> = {
  FlexibleInstances: ['TypeSynonymInstances'],
  RankNTypes: ['ExplicitForAll'],
  ScopedTypeVariables: ['ExplicitForAll'],
};

export const SUPPORTED_EXTENSIONS: ReadonlySet<string> = new Set(
  `BangPatterns ExplicitForAll FlexibleContexts FlexibleInstances InstanceSigs KindSignatures
   LambdaCase ScopedTypeVariables TupleSections TypeSynonymInstances`.split(/\s+/),
);

/** These change the meaning of no program that we read: what they allow is refused where it is used. */
const HARMLESS =
  `DeriveFoldable DeriveFunctor DeriveGeneric DeriveTraversable ExistentialQuantification
  GeneralizedNewtypeDeriving Haskell2010 MonomorphismRestriction MultiParamTypeClasses MultiWayIf
  NoMonomorphismRestriction RankNTypes Safe StandaloneDeriving Trustworthy TypeApplications
  TypeOperators`.split(/\s+/);

/** Of the pragmas that come before the first token. */
export function readExtensions(pragmas: readonly Span[]): Set<string> {
  const found = new Set<string>();
  for (const span of pragmas) {
    const [, pragma = '', body = ''] = /^\{-#\s*(\w+)([^]*)#-\}$/.exec(textOf(span)) ?? [];
    if (/^options/i.test(pragma) && /-X|-Werror|-fdefer|-O[12]?\b/.test(body)) {
      unsupported(span, 'an option that changes what GHC accepts or generates');
    }
    for (const name of /^language$/i.test(pragma) ? (body.match(/\w+/g) ?? []) : []) {
      if (!SUPPORTED_EXTENSIONS.has(name) && !HARMLESS.includes(name)) {
        unsupported(span, `the extension \`${name}\``);
      }
      for (const one of [name, ...(IMPLIED[name] ?? [])]) found.add(one);
    }
  }
  return found;
}
