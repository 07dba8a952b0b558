/**
 * Expands the arguments of a formatting macro. `println!("{} of {n:>3}", a)` becomes
 *
 *     let #0 = &a;  let #n = &n;  let mut #f = Formatter::stdout();
 *     #f.display(#0);  #f.text(" of ");  #f.options(..);  #f.display(#n);  #f.text("\n");
 *
 * so each argument is evaluated once, in order, before anything is written.
 */
import { invalid } from '../../../diagnostics/diagnostic';
import { flatMap } from '../../../support';
import type { Expression, Statement } from './ast';
import { Build } from './build';
import { parseFormatString, type ArgumentKey, type Count, type Placeholder } from './format-string';

export interface Formatting {
  /** Makes the `Formatter`. */
  readonly open: Expression;
  /** What follows the formatted text. */
  readonly ending: string;
  /** The function that takes the `Formatter` at the end, and gives the macro's value. */
  readonly close: string;
}

export function expandFormatting(
  build: Build,
  [template, ...args]: readonly Expression[],
  { open, ending, close }: Formatting,
): Expression {
  if (template?.kind !== 'literal' || template.literal.kind !== 'string') {
    return invalid(template?.span ?? build.span, 'the format argument must be a string literal');
  }
  const operands = new Operands(new Build(template.span), args);
  const write = (at: Build, method: string, ...values: Expression[]): Statement =>
    at.effect(at.call(`fmt::Formatter::${method}`, at.borrow(at.variable('#f'), true), ...values));

  const writes = flatMap(
    parseFormatString(template.literal.value + ending, template.span),
    (piece) => {
      if (typeof piece === 'string') return [write(build, 'text', build.string(piece))];
      const operand = operands.use(piece.argument);
      const show = write(new Build(operand.span), piece.style, operand);
      return isPlain(piece)
        ? [show]
        : [write(build, 'options', ...options(piece, operands, build)), show];
    },
  );
  return build.block(
    [...operands.declarations(), build.let(build.bind('#f', true), open), ...writes],
    build.call(`fmt::Formatter::${close}`, build.variable('#f')),
  );
}

function isPlain({ align, plus, alternate, zero, width, precision }: Placeholder): boolean {
  return align === ' ' && !plus && !alternate && !zero && !width && !precision;
}

function options(piece: Placeholder, operands: Operands, build: Build): Expression[] {
  const char = (text: string): Expression =>
    build.literal({ kind: 'char', value: text.codePointAt(0) ?? 0 });
  const count = (value: Count | null): Expression => {
    if (!value) return build.item('option::Option::None');
    if ('literal' in value) return build.call('option::Option::Some', build.integer(value.literal));
    return build.call('fmt::count', operands.use(value.argument));
  };
  const flags = [piece.plus, piece.alternate, piece.zero].map((flag) => build.bool(flag));
  return [
    char(piece.fill),
    char(piece.align),
    ...flags,
    count(piece.width),
    count(piece.precision),
  ];
}

/** The arguments that are written out, followed by the variables that the text names. */
class Operands {
  private readonly values: { name: string | null; value: Expression; used: boolean }[];
  private readonly writtenCount: number;

  constructor(
    private readonly atTemplate: Build,
    args: readonly Expression[],
  ) {
    this.writtenCount = args.length;
    this.values = args.map((arg) =>
      arg.kind === 'assign' && !arg.operator && arg.target.kind === 'path'
        ? { name: arg.target.path.segments[0]?.text ?? null, value: arg.value, used: false }
        : { name: null, value: arg, used: false },
    );
  }

  use(key: ArgumentKey): Expression {
    if (typeof key === 'string' && !this.values.some(({ name }) => name === key)) {
      this.values.push({ name: key, value: this.atTemplate.variable(key), used: false });
    }
    const index = typeof key === 'number' ? key : this.values.findIndex(({ name }) => name === key);
    const operand = this.values[index];
    if (!operand || (typeof key === 'number' && key >= this.writtenCount)) {
      return invalid(
        this.atTemplate.span,
        'the format string needs more arguments than it is given',
      );
    }
    operand.used = true;
    return new Build(operand.value.span).variable(`#${index}`);
  }

  declarations(): Statement[] {
    return this.values.map(({ value, used }, index) => {
      if (!used) invalid(value.span, 'this argument is never used by the format string');
      const build = new Build(value.span);
      return build.let(build.bind(`#${index}`), build.borrow(value));
    });
  }
}
