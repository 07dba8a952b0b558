/** The methods that stand for operators. */

const UNARY: Readonly<Record<string, string>> = {
  '+': 'UnaryPlus',
  '-': 'UnaryNegation',
  '!': 'LogicalNot',
  '~': 'OnesComplement',
  '++': 'Increment',
  '--': 'Decrement',
};

const BINARY: Readonly<Record<string, string>> = {
  '+': 'Addition',
  '-': 'Subtraction',
  '*': 'Multiply',
  '/': 'Division',
  '%': 'Modulus',
  '&': 'BitwiseAnd',
  '|': 'BitwiseOr',
  '^': 'ExclusiveOr',
  '<<': 'LeftShift',
  '>>': 'RightShift',
  '>>>': 'UnsignedRightShift',
  '==': 'Equality',
  '!=': 'Inequality',
  '<': 'LessThan',
  '>': 'GreaterThan',
  '<=': 'LessThanOrEqual',
  '>=': 'GreaterThanOrEqual',
};

/** A type that declares one of a pair must declare the other. */
export const PAIRED_OPERATORS = [
  ['==', '!='],
  ['<', '>'],
  ['<=', '>='],
] as const;

export function operatorName(operator: string, arity: number): string | null {
  const name = [undefined, UNARY, BINARY][arity]?.[operator];
  return name ? `op_${name}` : null;
}
