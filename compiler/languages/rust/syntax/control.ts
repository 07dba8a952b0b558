/** Reads blocks and control flow. `while`, `for` and `if let` become `loop` and `match`. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Expression, ItemGroup, MatchArm, Statement } from './ast';
import { skipAttributes, withAttributes } from './attributes';
import { Build } from './build';
import { readExpression } from './expressions';
import { isItem, readItem } from './items';
import { readDeclaredPattern, readPattern, subpatterns } from './patterns';
import { refuse, type Reader } from './reader';
import { readType } from './types';

export function readLabel(node: SyntaxNode): string | null {
  return node.ofType('label')?.text ?? null;
}

export function readBlock(reader: Reader, node: SyntaxNode): Expression {
  const parts = withAttributes(node.parts.filter((part) => part.type !== 'label'));
  const declared = parts.filter((part) => isItem(part.node));
  const items: ItemGroup | null = declared.length > 0 ? { items: [], blocks: [] } : null;
  if (items) {
    reader.blocks.push(items);
    items.items.push(...declared.flatMap((part) => readItem(reader, part.node, part.attributes)));
  }

  const statements = reader.collectingBlocks(items?.blocks ?? reader.blocks, () =>
    parts
      .filter((part) => !isItem(part.node) && part.node.type !== 'empty_statement')
      .map((part) => readStatement(reader, part.node)),
  );
  const last = statements.at(-1);
  const endsInValue =
    last?.kind === 'expression' && !last.hasSemicolon && node.part(-1).type !== 'empty_statement';
  return {
    kind: 'block',
    label: readLabel(node),
    items,
    statements: endsInValue ? statements.slice(0, -1) : statements,
    result: endsInValue ? last.value : null,
    span: node.span,
  };
}

function readStatement(reader: Reader, node: SyntaxNode): Statement {
  if (node.type === 'let_declaration') {
    const type = node.optional('type');
    const [value = null, otherwise = null] = ['value', 'alternative'].map((field) => {
      const part = node.optional(field);
      return part && readExpression(reader, part);
    });
    const pattern = readDeclaredPattern(reader, node);
    const { span } = node;
    return {
      kind: 'let',
      pattern,
      type: type ? readType(reader, type) : null,
      value,
      otherwise,
      span,
    };
  }

  const isWrapped = node.type === 'expression_statement';
  // After a block or a macro, the grammar may make a statement of the semicolon.
  const next = node.has(';') ? null : node.next;
  const hasSemicolon = (isWrapped && node.has(';')) || next?.type === 'empty_statement';
  if (
    node.type === 'macro_invocation' &&
    next?.isNamed &&
    !hasSemicolon &&
    !node.text.endsWith('}')
  ) {
    invalid({ ...node.span, start: node.span.end }, 'syntax error: expected `;`');
  }
  const value = readExpression(reader, isWrapped ? node.part(0) : node);
  return { kind: 'expression', value, hasSemicolon };
}

export function readIf(reader: Reader, node: SyntaxNode): Expression {
  const alternative = node.optional('alternative');
  return conditional(reader, node, node.required('consequence'), () =>
    alternative ? readExpression(reader, alternative.part(0)) : null,
  );
}

export function readWhile(reader: Reader, node: SyntaxNode): Expression {
  const { span } = node;
  const body = conditional(reader, node, node.required('body'), () => new Build(span).break());
  return { kind: 'loop', keyword: 'while', label: readLabel(node), body, span };
}

function conditional(
  reader: Reader,
  node: SyntaxNode,
  consequence: SyntaxNode,
  readAlternative: () => Expression | null,
): Expression {
  const { span } = node;
  const test = node.required('condition');
  const isLet = test.type === 'let_condition';
  const condition = readExpression(reader, isLet ? test.required('value') : test);
  const ifTrue = readExpression(reader, consequence);
  const ifFalse = readAlternative();
  if (!isLet) return { kind: 'if', condition, ifTrue, ifFalse, span };
  const build = new Build(span);
  const pattern = readPattern(reader, test.required('pattern'));
  return build.match(condition, [pattern, ifTrue], [build.any(), ifFalse ?? build.unit()]);
}

export function readFor(reader: Reader, node: SyntaxNode): Expression {
  const source = readExpression(reader, node.required('value'));
  const build = new Build(source.span);
  const pattern = readPattern(reader, node.required('pattern'));
  const step = build.match(
    build.call('iter::Iterator::next', build.borrow(build.variable('#iterator'), true)),
    [build.variant('option::Option::None'), build.break()],
    [build.variant('option::Option::Some', pattern), readExpression(reader, node.required('body'))],
  );
  const iterator = build.call('iter::IntoIterator::into_iter', source);
  return new Build(node.span).block([build.let(build.bind('#iterator', true), iterator)], {
    kind: 'loop',
    keyword: 'for',
    label: readLabel(node),
    body: step,
    span: node.span,
  });
}

export function readMatch(reader: Reader, node: SyntaxNode): Expression {
  const subject = readExpression(reader, node.required('value'));
  const arms = node.required('body').parts.map((arm): MatchArm => {
    skipAttributes(arm);
    const head = arm.required('pattern');
    const guard = head.optional('condition');
    if (guard?.type === 'let_condition') unsupported(guard.span, 'an `if let` guard');
    return {
      pattern: readPattern(reader, subpatterns(head)[0] ?? refuse(head)),
      guard: guard ? readExpression(reader, guard) : null,
      body: readExpression(reader, arm.required('value')),
    };
  });
  return { kind: 'match', subject, arms, span: node.span };
}
