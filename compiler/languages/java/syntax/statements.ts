import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Case, Expression, Statement, Switch, Variable } from './ast';
import { readExpression } from './expressions';
import { readModifiers, readName, refuse, type Reader } from './reader';
import { readType, withDimensions } from './types';

const STATEMENT_EXPRESSIONS: readonly Expression['kind'][] = ['assign', 'step', 'call', 'new'];

export function readStatement(reader: Reader, node: SyntaxNode): Statement {
  return reader.nested(node, () => read(reader, node));
}

export function readBlock(reader: Reader, node: SyntaxNode): Statement {
  const inner = node.children.slice(1, -1);
  const statements = inner
    .filter(({ type }) => type !== 'explicit_constructor_invocation')
    .map((statement) => readStatement(reader, statement));
  return { kind: 'block', statements, span: node.span };
}

function read(reader: Reader, node: SyntaxNode): Statement {
  const { span } = node;
  const expression = (field: string): Expression => readExpression(reader, node.required(field));
  const body = (part: SyntaxNode = node.required('body')): Statement => {
    if (part.type.endsWith('_declaration')) invalid(part.span, 'a declaration is not allowed here');
    return readStatement(reader, part);
  };

  switch (node.type) {
    case ';':
      return { kind: 'block', statements: [], span };
    case 'block':
      return readBlock(reader, node);
    case 'local_variable_declaration':
      return { kind: 'variables', variables: readVariables(reader, node), span };
    case 'expression_statement':
      if (node.part(0).type === 'switch_expression') return readSwitchThenEmpty(reader, node);
      return { ...readEffect(reader, node.part(0)), span };
    case 'if_statement': {
      const alternative = node.optional('alternative');
      const [condition, ifTrue] = [expression('condition'), body(node.required('consequence'))];
      return {
        kind: 'if',
        condition,
        ifTrue,
        ifFalse: alternative ? body(alternative) : null,
        span,
      };
    }
    case 'while_statement':
    case 'do_statement':
    case 'for_statement': {
      const effects = (field: string): Statement[] =>
        node.children
          .filter((child) => child.field === field && child.isNamed)
          .map((child) => (child.text.endsWith(';') ? readStatement : readEffect)(reader, child));
      return {
        kind: 'loop',
        setup: effects('init'),
        condition: node.optional('condition') ? expression('condition') : null,
        testsFirst: node.type !== 'do_statement',
        steps: effects('update'),
        body: body(),
        span,
      };
    }
    case 'enhanced_for_statement': {
      const variable = readParameter(reader, node);
      return { kind: 'forEach', variable, subject: expression('value'), body: body(), span };
    }
    case 'switch_expression':
      return { kind: 'switch', ...readSwitch(reader, node, false), span };
    case 'labeled_statement':
      return {
        kind: 'labelled',
        label: readName(node.part(0)),
        body: body(node.children.at(-1)),
        span,
      };
    case 'break_statement':
    case 'continue_statement': {
      const kind = node.type === 'break_statement' ? 'break' : 'continue';
      return { kind, label: node.parts[0] ? readName(node.parts[0]) : null, span };
    }
    case 'return_statement':
      return {
        kind: 'return',
        value: node.parts[0] ? readExpression(reader, node.parts[0]) : null,
        span,
      };
    case 'yield_statement':
      return { kind: 'yield', value: readExpression(reader, node.part(0)), span };
    case 'throw_statement':
      return { kind: 'throw', value: readExpression(reader, node.part(0)), span };
    default:
      return refuse(node);
  }
}

function readEffect(reader: Reader, node: SyntaxNode): Statement {
  const value = readExpression(reader, node);
  if (!STATEMENT_EXPRESSIONS.includes(value.kind)) invalid(value.span, 'not a statement');
  return { kind: 'expression', value, span: node.span };
}

/** The grammar takes a `switch` statement with a stray semicolon for an expression. */
function readSwitchThenEmpty(reader: Reader, node: SyntaxNode): Statement {
  const statements = node.children.map((child) => readStatement(reader, child));
  return { kind: 'block', statements, span: node.span };
}

export function readParameter(reader: Reader, node: SyntaxNode): Variable {
  const type = withDimensions(reader, readType(reader, node.required('type')), node);
  const name = readName(node.required('name'));
  return { modifiers: readModifiers(node), type, name, initialiser: null };
}

export function readVariables(reader: Reader, node: SyntaxNode): Variable[] {
  const modifiers = readModifiers(node);
  const type = readType(reader, node.required('type'));
  return node.children
    .filter(({ field }) => field === 'declarator')
    .map((declarator) => {
      const value = declarator.optional('value');
      return {
        modifiers,
        type: withDimensions(reader, type, declarator),
        name: readName(declarator.required('name')),
        initialiser: value ? readExpression(reader, value) : null,
      };
    });
}

export function readSwitch(reader: Reader, node: SyntaxNode, isExpression: boolean): Switch {
  const cases = node.required('body').parts.flatMap((group): Case[] => {
    const fallsThrough = group.type !== 'switch_rule';
    const labels = group.parts.filter(({ type }) => type === 'switch_label');
    const rest = group.children.filter(({ type }) => !['switch_label', ':', '->'].includes(type));
    const body = rest.map((part): Statement => {
      if (fallsThrough || !isExpression || part.type !== 'expression_statement') {
        return readStatement(reader, part);
      }
      return { kind: 'yield', value: readExpression(reader, part.part(0)), span: part.span };
    });
    return labels.map((label) => ({
      labels: label.parts.map((part) => readExpression(reader, part)),
      fallsThrough,
      body: label === labels.at(-1) ? body : [],
      span: label.span,
    }));
  });
  return { selector: readExpression(reader, node.required('condition')), cases };
}
