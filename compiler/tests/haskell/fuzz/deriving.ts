/** Data types that mention one another: the contexts of their derived instances, and what those do. */
import { choices, type Dice } from '../../dice';

const NAMES = ['P', 'Q', 'R'];

const FIELDS = choices(`
  ‹v›  ‹v›  ‹v›  Int  [‹field›]  (Maybe ‹field›)  (‹field›, ‹field›)  (Keyed ‹v› ‹v›)
  (Maybe (‹name› ‹v› ‹v› ‹v›))  [‹name› ‹v› ‹v› ‹v›]`);

/** Instances whose contexts are of other classes than their own, and a value of every type. */
const HELPERS = `class Sample a where sample :: Int -> a
instance Sample Int where sample n = 1 - n
instance Sample Bool where sample = odd
instance Sample Char where sample n = toEnum (97 + n)
instance Sample a => Sample [a] where sample n = [sample (n - 1) | n > 0]
instance Sample a => Sample (Maybe a) where sample n = if n > 0 then Just (sample (n - 1)) else Nothing
instance (Sample a, Sample b) => Sample (a, b) where sample n = (sample n, sample n)
data Keyed k v = Keyed k v
instance (Sample k, Sample v) => Sample (Keyed k v) where sample n = Keyed (sample n) (sample n)
instance (Eq v, Ord k) => Eq (Keyed k v) where Keyed a b == Keyed c d = a <= c && b == d
instance (Ord k, Show k, Eq v) => Ord (Keyed k v) where compare (Keyed a _) (Keyed c _) = compare a c
instance (Enum k, Show v) => Show (Keyed k v) where show (Keyed _ v) = show v`;

function constructorOf(dice: Dice, name: string, index: number) {
  const grammar = { field: FIELDS, v: ['a', 'b', 'c'], name: NAMES };
  const fields = dice.some(0, 3, () => dice.expand('‹field›', grammar, 2));
  const samples = fields.map(() => '(sample n)');
  if (fields.length === 2 && dice.percent(60)) {
    const operator = dice.pick([
      `\`${name}${index}\``,
      `:${'+*/'[NAMES.indexOf(name)].repeat(index + 1)}`,
    ]);
    const fixity = dice.percent(70)
      ? `${dice.pick(['infixl', 'infixr'])} ${dice.below(10)} ${operator}`
      : '';
    return { text: fields.join(` ${operator} `), value: samples.join(` ${operator} `), fixity };
  }
  const named = fields.map((type, field) => `f${name}${index}${field} :: ${type}`);
  const text = `${name}${index} ${dice.percent(30) ? `{ ${named.join(', ')} }` : fields.join(' ')}`;
  return { text, value: [name + index, ...samples].join(' '), fixity: '' };
}

export function derivingProgram(dice: Dice) {
  const types = NAMES.flatMap((name) => {
    const constructors = dice.some(1, 3, (index) => constructorOf(dice, name, index));
    const values = constructors.map(({ value }) => value).join(', ');
    return [
      `data ${name} a b c = ${constructors.map(({ text }) => text).join(' | ')} deriving (Eq, Ord, Show)`,
      ...constructors.map(({ fixity }) => fixity),
      `instance (Sample a, Sample b, Sample c) => Sample (${name} a b c) where`,
      `  sample n = cycle [${values}] !! n`,
      `all${name} = map sample [0 .. 2] :: [${name} Int Bool Char]`,
      `use${name} = (all${name}, [(x == y, x < y, compare x y) | x <- all${name}, y <- all${name}])`,
    ];
  });
  return [HELPERS, ...types, 'main = print (useP, useQ, useR)\n'].join('\n');
}
