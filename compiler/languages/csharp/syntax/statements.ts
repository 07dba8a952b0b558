import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { between } from '../../../diagnostics/source';
import { present } from '../../../support';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Case, Declarator, Expression, Section, Statement, StatementOf } from './ast';
import { expectExpression, readExpression } from './expressions';
import { readMethod, readModifiers } from './members';
import { expectCase } from './patterns';
import { unexpected, type Reader } from './reader';
import { Tokens } from './tokens';
import { readType, tryType, unlessInferred } from './types';

export function readBlock(reader: Reader, node: SyntaxNode): StatementOf<'block'> {
  return { kind: 'block', statements: readStatements(reader, node.parts), span: node.span };
}

/** `using var file = ...;` is a `using` statement around the rest of its block. */
export function readStatements(reader: Reader, nodes: readonly SyntaxNode[]): Statement[] {
  const index = nodes.findIndex(
    (node) => node.type === 'local_declaration_statement' && node.has('using'),
  );
  const statements = (index < 0 ? nodes : nodes.slice(0, index)).map((node) =>
    readStatement(reader, node),
  );
  const declaration = nodes[index];
  if (!declaration) return statements;
  const { span } = declaration;
  const rest = reader.nested(declaration, () => readStatements(reader, nodes.slice(index + 1)));
  // A local function is in scope in the whole block.
  const late = rest.find(({ kind }) => kind === 'function');
  if (late && statements.length > 0) {
    unsupported(late.span, 'a local function after a `using` declaration');
  }
  return [...statements, readUsing(reader, declaration, { kind: 'block', statements: rest, span })];
}

function readUsing(reader: Reader, node: SyntaxNode, body: Statement): Statement {
  const { span } = node;
  if (node.has('await')) unsupported(span, '`await`');
  const declaration = node.ofType('variable_declaration');
  const tokens = declaration
    ? new Tokens(reader, [declaration])
    : tokensBetween(reader, node, '(', ')');
  const [resource = unexpected(node), extra] = tokens.whole(expectClause);
  if (extra) invalid(extra.span, '`using` takes one expression');
  return { kind: 'using', resource, body, span };
}

function readStatement(reader: Reader, node: SyntaxNode): Statement {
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
      const setup = tokensBetween(reader, node, '(', ';').whole(expectClause);
      const steps = tokensBetween(reader, node, ';', ')').whole(expectClause);
      const condition = node.optional('condition') ? field('condition') : null;
      return { kind: 'loop', setup, condition, steps, testsFirst: true, body: body(), span };
    }
    case 'foreach_statement':
      if (node.has('await')) unsupported(span, '`await`');
      return {
        kind: 'foreach',
        variable: tokensBetween(reader, node, '(', 'in').whole(expectLoopVariable),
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
    case 'using_statement':
      return readUsing(reader, node, body());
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

/** The tokens of a statement that stand between two of its own. */
function tokensBetween(
  reader: Reader,
  { children }: SyntaxNode,
  opener: string,
  closer: string,
): Tokens {
  const types = children.map(({ type }) => type);
  const start = opener === ';' ? types.lastIndexOf(opener) : types.indexOf(opener);
  return new Tokens(reader, children.slice(start + 1, types.indexOf(closer, start + 1)));
}

/** A declaration of variables, or else a list of expressions, which may be empty. */
function expectClause(tokens: Tokens): Statement[] {
  if (!tokens.peek()) return [];
  const type = tokens.attempt(() => {
    const found = tryType(tokens);
    return tokens.isName() && ['=', ',', ''].includes(tokens.text(1)) ? found : null;
  });
  if (type) {
    const declarators = expectDeclarators(tokens);
    return [
      { kind: 'variables', type, isConstant: false, declarators, span: tokens.since(type.span) },
    ];
  }
  const values = [expectExpression(tokens)];
  while (tokens.accept(',')) values.push(expectExpression(tokens));
  return values.map((value): Statement => ({ kind: 'expression', value, span: value.span }));
}

function readLocals(reader: Reader, node: SyntaxNode): Statement {
  if (node.has('using')) invalid(node.span, 'a `using` declaration needs a block of its own here');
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
  if (node.parts[1]?.has('tuple_pattern')) {
    return { kind: 'expression', value: readExpression(reader, node), span };
  }
  const type = readType(reader, node.required('type'));
  return { kind: 'variables', type, isConstant, declarators: readDeclarators(reader, node), span };
}

export function readDeclarators(reader: Reader, declaration: SyntaxNode): Declarator[] {
  return new Tokens(reader, declaration.children.slice(1)).whole(expectDeclarators);
}

function expectDeclarators(tokens: Tokens): Declarator[] {
  const declarators = [];
  do {
    const name = tokens.name();
    declarators.push({ name, initialiser: tokens.accept('=') ? expectExpression(tokens) : null });
  } while (tokens.accept(','));
  return declarators;
}

function expectLoopVariable(tokens: Tokens): Expression {
  const type = tokens.attempt(() => {
    const found = tryType(tokens);
    return tokens.isName() ? found : null;
  });
  if (type) {
    return {
      kind: 'declaration',
      type: unlessInferred(type),
      name: tokens.name(),
      span: tokens.since(type.span),
    };
  }
  const variables = expectExpression(tokens);
  const declaresOnly = (node: Expression): boolean =>
    node.kind === 'tuple'
      ? node.elements.every(({ value }) => declaresOnly(value))
      : node.kind === 'declaration' || (node.kind === 'name' && node.name.text === '_');
  if (variables.kind === 'tuple' && declaresOnly(variables)) return variables;
  return invalid(variables.span, 'a `foreach` needs a type and a name for its variable');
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
