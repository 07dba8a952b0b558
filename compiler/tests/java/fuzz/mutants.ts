/** The corpus with one fault, or one harmless change. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { editsOf, mutantsOf } from '../../text';
import { programs } from '../cases';
import { choices } from '../../dice';

const TOKEN = /\/\/.*|"(?:\\.|[^"])*"|'[^'\\]'|\w+|\s+|->|[<>=!+-]=|\+\+|--|&&|\|\||[^]/g;
const INSERTS = [
  ...choices('!  -  ++  []  <>  <T>  <?>  ()  (Object)  (int)  (T)  this.  super.  ...  .  ;'),
  ...['static ', 'final ', 'private ', 'abstract ', 'new ', 'return ', '? extends ', '? super '],
];

/** What someone does who asks "what if?". About half of the results still compile. */
const EDITS: [RegExp, string[]][] = [
  [/(?<=\w)<[^<>()=;]*>/g, ['', '', '<?>', '<>', '<Object>']],
  [/(?<=\w<)[A-Z]\w*(?=[,>])/g, ['? extends $&', '? super $&', '?', '$& extends Comparable<$&>']],
  [/\? (extends|super) /g, ['', '? super ', '? extends ']],
  [/ extends [\w<>? ]+?(?=[>,&] )/g, ['', ' extends Object']],
  [/\b[A-Z]\w*(<[^()=;]*>)?(?= \w+ [=:])/g, ['var', 'var', 'Object', 'final $&']],
  [
    /\b(int|long|double|Integer|Long|Double)(?= )/g,
    choices('int  long  double  Integer  Long  Number'),
  ],
  [/\b(String|[A-Z])(?= \w)/g, ['Object', 'CharSequence', 'Comparable']],
  [/\b(static|final|public|private|abstract|@Override) /g, ['', 'private ']],
  [/\([A-Z][\w<>?[\]]*\) (?=[\w(])/g, ['', '$&(Object) ']],
  [/(?<== |return )[^;{}\n]+(?=;)/g, ['($&)', 'true ? $& : null', 'switch (0) { default -> $&; }']],
  [/(?<=[( ])\d+(?=[,;)])/g, ['$&L', '$&.0', "'$&'", 'null', '"$&"', 'Integer.valueOf($&)']],
  [/^ +\S.*[;}]\n/gm, ['', '$&$&']],
];

const corpus = programs.filter(({ name }) => name.startsWith('programs'));
const texts = corpus.map(({ text }) => text);

export const mutant = fc.noBias(
  fc.oneof(
    { arbitrary: editsOf(texts, EDITS), weight: 2 },
    { arbitrary: mutantsOf(texts, TOKEN, INSERTS), weight: 1 },
  ),
);

const failing = corpus.filter(({ verdictFile }) =>
  readFileSync(verdictFile, 'utf8').includes('"failed"'),
);

/** The programs that end in an exception, with a line break before each word, bracket and dot. */
export const spreadOut = failing.map(({ text }) =>
  text.replace(
    /\/\/.*|"""[^]*?"""|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|( +|\.{3}|[()[\]]|\.(?=[a-z<]\w))/g,
    (found, gap) => (gap ? `\n${found.trim()}` : found),
  ),
);
