/** The binary operators' traits, and their impls for scalars and for references to scalars. */
const OPERATORS = [
  { trait: 'Add', symbol: '+', types: 'numbers' },
  { trait: 'Sub', symbol: '-', types: 'numbers' },
  { trait: 'Mul', symbol: '*', types: 'numbers' },
  { trait: 'Div', symbol: '/', types: 'numbers' },
  { trait: 'Rem', symbol: '%', types: 'numbers' },
  { trait: 'BitAnd', symbol: '&', types: 'integers, bool' },
  { trait: 'BitOr', symbol: '|', types: 'integers, bool' },
  { trait: 'BitXor', symbol: '^', types: 'integers, bool' },
  { trait: 'Shl', symbol: '<<', types: 'integers' },
  { trait: 'Shr', symbol: '>>', types: 'integers' },
] as const;

function define({ trait, symbol, types }: (typeof OPERATORS)[number]): string {
  const method = trait.toLowerCase();
  // Any integer can be the amount of a shift.
  const [generics, amount] = trait.startsWith('Sh') ? ['<N: Amount>', 'N'] : ['', 'Each'];
  const operand = (value: string): string => (generics ? `Amount::amount(${value})` : value);
  const rights = generics
    ? [['', amount]]
    : [
        ['', amount],
        ['*', `&${amount}`],
      ];

  const impls = rights.flatMap(([star = '', right = '']) => [
    ...[
      ['', 'Each'],
      ['*', '&Each'],
    ].map(
      ([selfStar = '', left = '']) => `
        #[each(${types})] impl${generics} ${trait}<${right}> for ${left} {
          type Output = Each;
          fn ${method}(self, other: ${right}) -> Each { ${selfStar}self ${symbol} ${operand(`${star}other`)} }
        }`,
    ),
    `#[each(${types})] impl${generics} ${trait}Assign<${right}> for Each {
      fn ${method}_assign(&mut self, other: ${right}) { *self ${symbol}= ${operand(`${star}other`)}; }
    }`,
  ]);
  return `
    pub trait ${trait}<Rhs = Self> { type Output; fn ${method}(self, other: Rhs) -> Self::Output; }
    pub trait ${trait}Assign<Rhs = Self> { fn ${method}_assign(&mut self, other: Rhs); }
    ${impls.join('\n')}`;
}

export const OPERATOR_TRAITS = OPERATORS.map(define).join('\n');
