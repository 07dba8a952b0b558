import { java } from '@codemirror/lang-java';
import { rust } from '@codemirror/lang-rust';
import { indentUnit, StreamLanguage } from '@codemirror/language';
import { csharp } from '@codemirror/legacy-modes/mode/clike';
import { haskell } from '@codemirror/legacy-modes/mode/haskell';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Language } from '@/content/presentation';
import type { ListingOrder } from '@/server/playground/schemas';

const FOUR_SPACES = indentUnit.of('    ');

export const SOURCE_MODES: Readonly<Record<Language, Extension>> = {
  rust: [rust(), FOUR_SPACES],
  java: [java(), FOUR_SPACES],
  haskell: StreamLanguage.define(haskell),
  csharp: [StreamLanguage.define(csharp), FOUR_SPACES],
};

const STRING = { regex: /"(?:[^"\\]|\\.)*"?/, token: 'string' };
const NUMBER = { regex: /\d[\w.]*/, token: 'number' };
const NAME = { regex: /[\w$]+/, token: null };

const tokenTable = { callee: tags.function(tags.variableName) };

const LOWERED = simpleMode({
  start: [
    STRING,
    NUMBER,
    { regex: /(?:\/\/|-- ).*/, token: 'comment' },
    {
      regex:
        /(?:as|case|class|else|enum|exit|fn|if|in|instance|interface|let|loop|match|new|of|record|return|static|struct|then|throw|virtual)\b/,
      token: 'keyword',
    },
    { regex: /[\w$]+(?=\(|::<)/, token: 'callee' },
    { regex: /(?:[A-Z]\w*|[iuf](?:8|16|32|64|128|size)|bool|char|str)\b/, token: 'typeName' },
    NAME,
  ],
});

const ASSEMBLY = simpleMode({
  start: [
    { sol: true, regex: /[^\s.].*:$/, token: 'heading' },
    { sol: true, regex: /\s+[a-z]\w*/, token: 'callee' },
    { regex: /[;#].*/, token: 'comment' },
    { regex: /(?:byte|[dq]?word|xmmword|ptr)\b/, token: 'keyword' },
    {
      regex: /(?:[re]?(?:[a-d]x|[sb]p|[sd]i|ip)l?|[a-d]l|r\d+[dwb]?|xmm\d+)\b/,
      token: 'typeName',
    },
    NUMBER,
    NAME,
  ],
});

export const LISTING_MODES: Readonly<Record<ListingOrder['stage'], Extension>> = {
  lowered: StreamLanguage.define({ ...LOWERED, tokenTable }),
  assembly: StreamLanguage.define({ ...ASSEMBLY, tokenTable }),
};
