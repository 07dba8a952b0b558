/** The corpus with one fault, or one harmless change. */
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

const texts = programs.filter(({ name }) => name.startsWith('programs')).map(({ text }) => text);

export const mutant = fc.noBias(
  fc.oneof(
    { arbitrary: editsOf(texts, EDITS), weight: 2 },
    { arbitrary: mutantsOf(texts, TOKEN, INSERTS), weight: 1 },
  ),
);

/** Every word, bracket and operator that can start a line does. */
export const spreadOut = texts.map((text) =>
  text.replace(
    /\/\/.*|"""[^]*?"""|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|( +|\.{3}|[()[\]]|\.(?=[a-z<]\w))/g,
    (found, gap) => (gap ? `\n${found.trim()}` : found),
  ),
);
