/** What the mutations need to know of each language. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HASKELL_GRAMMAR } from '../../languages/haskell/syntax/reader';
import { JAVA_GRAMMAR } from '../../languages/java/syntax/reader';
import { RUST_GRAMMAR } from '../../languages/rust/syntax/reader';
import { loadGrammar, type Grammar } from '../../syntax/grammar';
import { programsBelow } from '../corpus';
import { choices } from '../dice';

const LONGEST_PROGRAM = 4000;

interface Traits {
  readonly folder: string;
  readonly file: string;
  readonly grammar: Grammar;
  /** Groups of words, of which one can often stand for another. */
  readonly alike: string;
  /** Forms that mostly keep the value of an expression `$&`. */
  readonly wrappers: string;
  readonly inserts: string;
  /** A program that matches may rightly print something else under another strategy. */
  readonly observesLayout: RegExp;
}

const OPERATORS = `+ - *
  < > <= >=
  && ||`;

async function language({ folder, file, grammar, alike, wrappers, inserts, ...rest }: Traits) {
  const parse = await loadGrammar(grammar);
  const extension = file.slice(file.indexOf('.'));
  const programs = programsBelow(join(import.meta.dirname, '..', folder, 'programs'), extension);
  const sourceOf = (text: string) => ({ name: file, text });
  return {
    ...rest,
    name: folder,
    sourceOf,
    ordinary: readFileSync(
      join(import.meta.dirname, `../../../bench/inventory${extension}`),
      'utf8',
    ),
    programs: programs.filter(({ text }) => text.length < LONGEST_PROGRAM),
    treeOf: (text: string) => parse(text, (start, end) => ({ source: sourceOf(text), start, end })),
    alike: choices(`${alike}\n${OPERATORS}`).map((group) => group.split(' ')),
    wrappers: choices(wrappers),
    inserts: choices(inserts),
  };
}

export type Language = Awaited<ReturnType<typeof language>>;

export const LANGUAGES = [
  await language({
    folder: 'rust',
    file: 'main.rs',
    grammar: RUST_GRAMMAR,
    alike: `i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 usize
      f32 f64
      true false
      == !=
      Copy Clone
      PartialOrd Ord
      iter into_iter`,
    wrappers: `({ $& })  ($&).clone()  Some($&).unwrap()  (($&, 0u8).0)  (*Box::new($&))
      (*&$&)  (|| $&)()  (if true { $& } else { $& })  (match $& { it => it })  vec![$&].remove(0)`,
    inserts: '&  *  mut  !  -  ?  _  Self  ()  .0  ..  <T>  dyn  impl  move  return  ::  ;  {  "',
    observesLayout: /size_of|align_of|\{:p\}/,
  }),
  await language({
    folder: 'java',
    file: 'Main.java',
    grammar: JAVA_GRAMMAR,
    alike: `int long short byte double char
      Integer Long Double Number Object
      String CharSequence Object
      ArrayList LinkedList
      extends super
      true false
      == !=`,
    wrappers: `($&)  (true ? $& : null)  (switch (0) { default -> $&; })  (Object) ($&)
      java.util.Objects.requireNonNull($&)  java.util.List.of($&).get(0)  null
      java.util.Optional.of($&).get()`,
    inserts: '!  -  ++  []  <>  <T>  <?>  ()  (T)  this.  super.  ...  static  new  ;  {  "',
    observesLayout: /identityHashCode/,
  }),
  await language({
    folder: 'haskell',
    file: 'Main.hs',
    grammar: HASKELL_GRAMMAR,
    alike: `Int Integer Double
      Eq Ord
      Num Integral Real
      data newtype
      map fmap
      return pure
      ++ <>
      $ $!
      True False
      == /=`,
    wrappers: `(id ($&))  (head [$&])  (fst ($&, ()))  (let it = $& in it)  ((\\it -> it) ($&))
      (maybe undefined id (Just ($&)))  (if True then $& else undefined)  undefined`,
    inserts: '-  !  ~  _  \\  `  ;  ,  (  []  ()  .  $  |  ..  do  let  where  ::  =>  "',
    observesLayout: /$^/,
  }),
  await language({
    folder: 'csharp',
    file: 'Program.cs',
    grammar: {
      wasmModule: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
      comments: ['comment'],
      disguise: (text) => text,
    },
    alike: `int long short byte uint double char
      string object
      class struct
      virtual override new
      true false
      == !=`,
    wrappers: `($&)  (true ? $& : default)  (new[] { $& })[0]  (object) ($&)  default  null
      ($&).ToString()`,
    inserts: '!  -  ++  ?  []  <T>  ()  (T)  this.  base.  ref  out  static  new  =>  ;  {  "',
    observesLayout: /GetHashCode/,
  }),
];
