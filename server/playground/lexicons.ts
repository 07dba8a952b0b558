/** As much of each language's spelling as it takes to tell a program's shape. */
import type { Language } from '@/content/presentation';

export interface Lexicon {
  /** Matches a token, the opening of a block comment, or in its first group a line comment. */
  readonly token: string;
  /** Each delimiter has two characters. */
  readonly block: { readonly open: string; readonly close: string; readonly nests: boolean };
  /** Keywords and library names, which no renaming changes. */
  readonly fixed: ReadonlySet<string>;
}

const STRING = /"(?:[^"\\]|\\[^])*"?/;
const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,9})'/;
const WORD = /[\p{L}\p{N}_]+/u;

/** Any other character is a token by itself, so `>>` and `> >` are alike. */
function tokenPattern(lineComment: RegExp, ...others: RegExp[]): string {
  const tokens = [...others, STRING, CHARACTER, WORD, /\S/].map(({ source }) => source);
  return [`(${lineComment.source})`, ...tokens].join('|');
}

function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}

const LINE_COMMENT = /\/\/[^\r\n]*/;
const BLOCK_OPENING = /\/\*/;
const BLOCK = { open: '/*', close: '*/', nests: false };

const RUST_RAW_STRING = /r#"[^]*?(?:"#|$)|r"[^"]*"?/;
const VERBATIM_STRING = /@"(?:[^"]|"")*"?/;
/** `-->` and `|--` are operators. */
const HASKELL_COMMENT = /(?<![-!#$%&*+./<=>?@\\^|~:])--+(?![-!#$%&*+./<=>?@\\^|~:]).*/;
const HASKELL_NAME = /[\p{L}_][\p{L}\p{N}_']*/u;

const CLASS_WORDS = `abstract break byte case catch char class continue default do double else enum
  false finally float for if int interface long new null private protected public return short
  static switch this throw true try var void while List`;

export const LEXICONS: Readonly<Record<Language, Lexicon>> = {
  rust: {
    token: tokenPattern(LINE_COMMENT, BLOCK_OPENING, RUST_RAW_STRING),
    block: { ...BLOCK, nests: true },
    fixed:
      words(`_ as break const continue dyn else enum false fn for if impl in let loop main match
      mod move mut pub ref return self Self static struct trait true type use where while bool char
      f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize Box Clone Copy Debug Default
      Display Eq Err Fn FnMut FnOnce None Ok Option Ord PartialEq PartialOrd Result Some String Vec
      assert format panic print println vec`),
  },
  java: {
    token: tokenPattern(LINE_COMMENT, BLOCK_OPENING),
    block: BLOCK,
    fixed: words(`${CLASS_WORDS} boolean extends final implements import instanceof main super
      ArrayList Boolean Byte Character CharSequence Comparable Double Float Integer Iterable Long
      Number Object Short String System`),
  },
  haskell: {
    token: tokenPattern(HASKELL_COMMENT, /\{-/, HASKELL_NAME),
    block: { open: '{-', close: '-}', nests: true },
    fixed:
      words(`_ case class data deriving do else if import in instance let main module newtype of
      then type where Bool Char Double Either Eq False Int Integer IO Just Left Maybe Nothing Num Ord
      Right Show String True all and any compare div elem filter foldl foldr fst head last length map
      max maximum min minimum mod not or print product putStr putStrLn reverse show snd sum tail`),
  },
  csharp: {
    token: tokenPattern(LINE_COMMENT, BLOCK_OPENING, VERBATIM_STRING),
    block: BLOCK,
    fixed: words(`${CLASS_WORDS} as base bool foreach in is object out override readonly ref sbyte
      sealed string struct typeof uint ulong ushort using virtual where Console IComparable
      IEquatable Main System`),
  },
};
