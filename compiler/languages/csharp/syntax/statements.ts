import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between } from '../../../diagnostics/source';
import { present } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Case, Declarator, Expression, Section, Statement, StatementOf } from './ast';
import { expectExpression, readExpression } from './expressions';
import { readMethod, readModifiers } from './members';
import { expectCase } from './patterns';
import { expectDesignation } from './primaries';
import { unexpected, type Reader } from './reader';
import { Tokens } from './tokens';
import { readType, unlessInferred } from './types';

export function readBlock(reader: Reader, node: SyntaxNode): StatementOf<'block'> {
  return {
    kind: 'block',
    statements: node.parts.map((part) => readStatement(reader, part)),
    span: node.span,
  };
}

export function readStatement(reader: Reader, node: SyntaxNode): Statement {
  return reader.nested(node, () => statementFrom(reader, node));
}

/** The body of an `if` or a loop. */
function readEmbedded(reader: Reader, node: SyntaxNode): Statement {
  const statement = readStatement(reader, node);
  if (statement.kind === 'variables' || statement.kind === 'function') {
    invalid(node.span, 'a declaration cannot stand here without braces');
  }
  return statement;
}

function statementFrom(reader: Reader, node: SyntaxNode): Statement {
  const { span, children } = node;
  const field = (name: string): Expression => readExpression(reader, node.required(name));
  const body = (): Statement => readEmbedded(reader, node.required('body'));
  /** What stands between some keywords and the semicolon. */
  const valueAfter = (keywords: number): Expression | null =>
    children.length > keywords + 1 ? readExpression(reader, ...children.slice(keywords, -1)) : null;

  switch (node.type) {
    case 'block':
      return readBlock(reader, node);
    case 'empty_statement':
      return { kind: 'block', statements: [], span };
    case 'checked_statement':
      if (node.has('checked')) unsupported(span, '`checked`');
      return { kind: 'unchecked', body: readStatement(reader, node.part(0)), span };
    case 'expression_statement':
      return { kind: 'expression', value: present(valueAfter(0), 'expression'), span };
    case 'local_declaration_statement':
      return readLocals(reader, node);
    case 'local_function_statement':
      return { kind: 'function', method: readMethod(reader, node), span };
    case 'if_statement': {
      const alternative = node.optional('alternative');
      const [condition, ifTrue] = [
        field('condition'),
        readEmbedded(reader, node.required('consequence')),
      ];
      return {
        kind: 'if',
        condition,
        ifTrue,
        ifFalse: alternative ? readEmbedded(reader, alternative) : null,
        span,
      };
    }
    case 'while_statement':
    case 'do_statement': {
      const testsFirst = node.type === 'while_statement';
      return {
        kind: 'loop',
        setup: [],
        condition: field('condition'),
        steps: [],
        testsFirst,
        body: body(),
        span,
      };
    }
    case 'for_statement': {
      const [setup, steps] = [
        readClause(reader, node, 'initializer'),
        readClause(reader, node, 'update'),
      ];
      const condition = node.optional('condition') ? field('condition') : null;
      return { kind: 'loop', setup, condition, steps, testsFirst: true, body: body(), span };
    }
    case 'foreach_statement':
      if (node.has('await')) unsupported(span, '`await`');
      return {
        kind: 'foreach',
        variable: readLoopVariable(reader, node),
        subject: field('right'),
        body: body(),
        span,
      };
    case 'switch_statement':
      return {
        kind: 'switch',
        subject: field('value'),
        sections: readSections(reader, node.required('body')),
        span,
      };
    case 'break_statement':
      return { kind: 'break', span };
    case 'continue_statement':
      return { kind: 'continue', span };
    case 'return_statement':
      return { kind: 'return', value: valueAfter(1), span };
    case 'yield_statement':
      return { kind: 'yield', value: valueAfter(2), span };
    case 'throw_statement':
      return {
        kind: 'throw',
        value: valueAfter(1) ?? invalid(span, '`throw;` is allowed only in a `catch`'),
        span,
      };
    default:
      return unexpected(node);
  }
}

function readClause(reader: Reader, loop: SyntaxNode, field: string): Statement[] {
  const nodes = loop.children.filter((child) => child.field === field);
  const [first] = nodes;
  if (!first) return [];
  if (first.type === 'variable_declaration') return [readVariables(reader, first, false)];
  return new Tokens(reader, nodes).whole((tokens) => {
    const values = [expectExpression(tokens)];
    while (tokens.accept(',')) values.push(expectExpression(tokens));
    return values.map((value): Statement => ({ kind: 'expression', value, span: value.span }));
  });
}

function readLocals(reader: Reader, node: SyntaxNode): Statement {
  if (node.has('using')) unsupported(node.span, 'a `using` declaration');
  const modifiers = readModifiers(node);
  const wrong = modifiers.find(({ text }) => text !== 'const');
  if (wrong) invalid(wrong.span, `the modifier \`${wrong.text}\` is not valid on a local variable`);
  return readVariables(
    reader,
    present(node.ofType('variable_declaration'), 'declaration'),
    modifiers.length > 0,
  );
}

function readVariables(reader: Reader, node: SyntaxNode, isConstant: boolean): Statement {
  const { span } = node;
  if (node.parts[1]?.has('tuple_pattern'))
    return { kind: 'expression', value: readExpression(reader, node), span };
  const type = readType(reader, node.required('type'));
  return { kind: 'variables', type, isConstant, declarators: readDeclarators(reader, node), span };
}

export function readDeclarators(reader: Reader, declaration: SyntaxNode): Declarator[] {
  return new Tokens(reader, declaration.children.slice(1)).whole((tokens) => {
    const declarators = [];
    do {
      declarators.push({
        name: tokens.name(),
        initialiser: tokens.accept('=') ? expectExpression(tokens) : null,
      });
    } while (tokens.accept(','));
    return declarators;
  });
}

function readLoopVariable(reader: Reader, loop: SyntaxNode): Expression {
  const [typeNode, left] = [loop.optional('type'), loop.required('left')];
  const variable = typeNode
    ? new Tokens(reader, [left]).whole(expectDesignation)
    : readExpression(reader, left);
  const type = typeNode ? unlessInferred(readType(reader, typeNode)) : null;
  const declaresOnly = (node: Expression): boolean =>
    node.kind === 'tuple'
      ? node.elements.every(({ value }) => declaresOnly(value))
      : node.kind === 'declaration' ||
        (node.kind === 'name' && node.name.text === '_' && node !== variable);
  if (!declaresOnly(variable) || (type && variable.kind === 'tuple')) {
    invalid(left.span, 'a `foreach` needs a type and a name for its variable');
  }
  return variable.kind === 'declaration' ? { ...variable, type } : variable;
}

/** The grammar gives each label a section of its own. */
function readSections(reader: Reader, body: SyntaxNode): Section[] {
  const sections: Section[] = [];
  let cases: (Case | null)[] = [];
  for (const section of body.parts) {
    const colon = section.children.findIndex(({ type }) => type === ':');
    const label = section.children.slice(1, colon);
    cases.push(label.length > 0 ? new Tokens(reader, label).whole(expectCase) : null);
    const statements = section.children.slice(colon + 1).map((part) => readStatement(reader, part));
    if (statements.length === 0 && section !== body.parts.at(-1)) continue;
    sections.push({
      cases,
      statements,
      span: between(section.span, section.children[colon]?.span ?? section.span),
    });
    cases = [];
  }
  return sections;
}
