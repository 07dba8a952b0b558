/**
 * The standard macros. The grammar leaves a macro's arguments as tokens, so they are parsed again,
 * inside whatever makes them an expression.
 */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import { faultHeading } from '../faults';
import type { Expression } from './ast';
import { Build } from './build';
import { listed, readExpression } from './expressions';
import { expandFormatting } from './formatting';
import type { Reader } from './reader';

const PANIC_MESSAGES: Readonly<Record<string, string>> = {
  panic: 'explicit panic',
  unreachable: 'internal error: entered unreachable code',
  unimplemented: 'not implemented',
  todo: 'not yet implemented',
};

export function expandMacro(reader: Reader, node: SyntaxNode): Expression {
  const name = node.required('macro').text.replace(/^(std|core)::/, '');
  const tokens = node.part(-1);
  const build = new Build(node.span);
  const inner = tokens.text.slice(1, -1);
  const list = (): SyntaxNode => reader.reparse(tokens, '[', inner, ']');
  /** From the position `formatted` on, they go to a macro within this one. */
  const args = (formatted: number = Infinity): Expression[] => {
    const parsed = list();
    if (parsed.has(';')) invalid(node.span, 'syntax error: expected `,`, found `;`');
    return listed(parsed).map((arg, index) =>
      index < formatted
        ? readExpression(reader, arg)
        : reader.closures.inMacro(node.span.end, () => readExpression(reader, arg)),
    );
  };
  const ending = name.endsWith('ln') ? '\n' : '';
  const orBlank = (values: Expression[]): Expression[] =>
    values.length === 0 && ending ? [build.string('')] : values;

  switch (name) {
    case 'print':
    case 'println':
    case 'eprint':
    case 'eprintln': {
      const open = build.call(`fmt::Formatter::${name.startsWith('e') ? 'stderr' : 'stdout'}`);
      return expandFormatting(build, orBlank(args()), { open, ending, close: 'printed' });
    }
    case 'format': {
      const open = build.call('fmt::Formatter::buffer');
      return expandFormatting(build, args(), { open, ending, close: 'into_string' });
    }
    case 'write':
    case 'writeln': {
      const [receiver = invalid(node.span, `\`${name}!\` needs a destination`), ...rest] = args(1);
      const method = { text: '__formatter', span: receiver.span, args: null };
      const open: Expression = { kind: 'method', receiver, method, args: [], span: receiver.span };
      return expandFormatting(build, orBlank(rest), { open, ending, close: 'finish' });
    }
    case 'panic':
    case 'unreachable':
    case 'unimplemented':
    case 'todo': {
      const values = args();
      const isOwnMessage = name === 'panic' && values.length > 0;
      return panic(build, isOwnMessage ? '' : (PANIC_MESSAGES[name] ?? ''), values);
    }
    case 'assert':
    case 'debug_assert': {
      const [condition = invalid(node.span, `\`${name}!\` needs a condition`), ...rest] = args(1);
      const message = rest.length > 0 ? '' : `assertion failed: ${list().part(0).text}`;
      return unless(build, condition, panic(build, message, rest));
    }
    case 'assert_eq':
    case 'assert_ne':
    case 'debug_assert_eq':
    case 'debug_assert_ne':
      return assertComparison(build, name.endsWith('eq') ? '==' : '!=', args(2));
    case 'vec':
      return vector(reader, build, list());
    case 'matches':
      return matches(reader, tokens);
    default:
      return unsupported(node.required('macro').span, `the macro \`${name}!\``);
  }
}

/** `lead` comes first, and is joined to any formatted message by a colon. */
function panic(build: Build, lead: string, message: readonly Expression[]): Expression {
  const heading = faultHeading(build.span) + lead + (lead && message.length > 0 ? ': ' : '');
  if (message.length === 0) return build.call('panic::fail', build.string(`${heading}\n`));
  const open = build.call('fmt::Formatter::panicking', build.string(heading));
  return expandFormatting(build, message, { open, ending: '\n', close: 'abort' });
}

function unless(build: Build, condition: Expression, failure: Expression): Expression {
  return { kind: 'if', condition, ifTrue: build.unit(), ifFalse: failure, span: build.span };
}

function assertComparison(
  build: Build,
  operator: '==' | '!=',
  [first, second, ...message]: readonly Expression[],
): Expression {
  if (!first || !second) return invalid(build.span, 'this assertion needs two values to compare');
  const [left, right] = [build.variable('#left'), build.variable('#right')];
  const comparison: Expression = {
    kind: 'binary',
    operator,
    left: build.dereference(left),
    right: build.dereference(right),
    span: build.span,
  };
  const open = build.call('fmt::Formatter::buffer');
  const detail = expandFormatting(build, message.length > 0 ? message : [build.string('')], {
    open,
    ending: '',
    close: 'into_string',
  });
  const heading = `${faultHeading(build.span)}assertion \`left ${operator} right\` failed`;
  const failure = build.call(
    'panic::comparison_failed',
    build.string(heading),
    detail,
    left,
    right,
  );
  return build.block(
    [
      build.let(build.bind('#left'), build.borrow(first)),
      build.let(build.bind('#right'), build.borrow(second)),
    ],
    unless(build, comparison, failure),
  );
}

function vector(reader: Reader, build: Build, list: SyntaxNode): Expression {
  const elements = listed(list).map((element) => readExpression(reader, element));
  if (list.has(';')) return build.call('vec::from_element', ...elements);
  if (elements.length === 0) return build.call('vec::Vec::new');
  return build.call('vec::from_array', { kind: 'array', elements, span: build.span });
}

/** `matches!(value, pattern)` is `match value { pattern => true, _ => false }`. */
function matches(reader: Reader, tokens: SyntaxNode): Expression {
  const comma =
    tokens.ofType(',') ?? invalid(tokens.span, '`matches!` needs a value and a pattern');
  const split = comma.offset - tokens.offset;
  const subject = tokens.text.slice(1, split);
  const pattern = tokens.text.slice(split + 1, -1).replace(/,\s*$/, '');
  const arms = `${' '.repeat(split)}${pattern}`;
  const match = readExpression(
    reader,
    reader.reparse(tokens, 'match () {', arms, '=> true, _ => false }'),
  );
  if (match.kind !== 'match' || match.arms.length !== 2) {
    return invalid(tokens.span, 'syntax error');
  }
  const value = readExpression(reader, reader.reparse(tokens, '(', subject, ')'));
  return { ...match, subject: value };
}
