/** The corpus with one fault, or one harmless change. */
import fc from 'fast-check';
import { choices } from '../../dice';
import { editsOf, mutantsOf } from '../../text';
import { programs } from '../cases';

const TOKEN = /-- .*|"(?:\\.|[^"])*"|'(?:\\.|[^'\\])'|[\w']+|\s+|[-!$%&*+./<=>?@\\^|~:]+|[^]/g;
const INSERTS = [
  ...choices('-  !  ~  _  \\  `  ;  ,  (  )  []  ()  {}  .  $  @  |  ..  x@  --'),
  ...['do ', 'let ', 'where ', 'of ', 'id ', '1 ', ':: ', '= ', ' ', '\n', '\n  ', '\t'],
];

/** What someone does who asks "what if?", or whose editor slips. Many results still compile. */
const EDITS: [RegExp, string[]][] = [
  [/^ *[\w'(][^\s]* +:: .*\n/gm, ['']],
  [/(?<=:: |instance |class )[^=\n]+=> /g, ['', '(Show a, Ord a) => ', 'Integral a => ']],
  [/\b(Eq|Ord|Show|Num|Integral|Fractional)\b/g, choices('Eq  Ord  Show  Num  Real  Enum')],
  [/\b(Functor|Applicative|Monad)\b/g, choices('Functor  Applicative  Monad  Traversable')],
  [/\b(Int|Integer|Double)\b/g, choices('Int  Integer  Double  a')],
  [/(?<=[( ])\d+(?=[, )])/g, ['$&.5', '(-$&)', '($& :: Int)', 'undefined', '(fromIntegral $&)']],
  [/\b(data|newtype)\b/g, ['data', 'newtype', 'type']],
  [/ (\$|\.|\+\+|<>|==) /g, [' $ ', ' . ', ' <> ', ' $! ', ' < ', ' <$> ']],
  [/\b(map|fmap|return|pure|concatMap)\b/g, choices('fmap  map  pure  foldMap  traverse')],
  [/^infix.*\n|^import.*\n| deriving.*/gm, ['']],
  [/^.+\n/gm, ['', '$&$&', ' $&', '  $&', '$&-- a comment\n', '{- -}$&']],
  [/^ +/gm, ['', ' ', '  ', '    ', '\t', '$& ', '$&;']],
  [/(?<=\S) (?=\S)/g, ['', '\n', '\n ', '\n  ', '\n    ', `\n${' '.repeat(30)}`, ' {- -} ']],
  [/(?<=\b(where|do|of|let))\s+/g, [' ', '\n', '\n ', '\n  ', '\n      ']],
  [/\n +/g, [' ', '; ']],
];

const texts = programs.filter(({ name }) => name.startsWith('programs')).map(({ text }) => text);

export const mutant = fc.noBias(
  fc.oneof(
    { arbitrary: editsOf(texts, EDITS), weight: 3 },
    { arbitrary: mutantsOf(texts, TOKEN, INSERTS), weight: 1 },
  ),
);
