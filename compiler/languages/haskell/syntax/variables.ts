/** Which names a pattern binds, and which a binding or a type mentions. */
import { sideTable } from '../../../side-table';
import { cached } from '../../../support';
import type { Binding, Bindings, Clause, Expression, Name, Pattern, Statement, Type } from './ast';

export function boundBy(pattern: Pattern): Name[] {
  switch (pattern.kind) {
    case 'wildcard':
    case 'literal':
      return [];
    case 'bind':
      return [pattern.name, ...boundBy(pattern.inner)];
    case 'constructor':
      return pattern.args.flatMap(boundBy);
    case 'record':
      return pattern.fields.flatMap(({ value }) => boundBy(value));
    case 'chain':
      return pattern.links.flatMap((link) =>
        link.kind === 'operand' ? boundBy(link.operand) : [],
      );
    default:
      return boundBy(pattern.inner);
  }
}

export function definedBy(binding: Binding): Name[] {
  return binding.kind === 'function' ? [binding.name] : boundBy(binding.pattern);
}

export function namesIn(type: Type, kind: 'variable' | 'constructor'): Name[] {
  if (type.kind === 'apply') {
    return [type.head, ...type.args].flatMap((part) => namesIn(part, kind));
  }
  return type.kind === kind ? [type.name] : [];
}

const freeByBinding = sideTable<Binding, readonly Name[]>();

export function freeIn(binding: Binding): readonly Name[] {
  return cached(freeByBinding, binding, () => {
    const clauses = binding.kind === 'function' ? binding.clauses : [binding.value];
    const names = clauses.flatMap(freeInClause).filter(({ home }) => home !== 'library');
    return [...new Map(names.map((name) => [`${name.qualifier} ${name.text}`, name])).values()];
  });
}

function without(free: readonly Name[], bound: readonly Name[]): Name[] {
  const texts = new Set(bound.map(({ text }) => text));
  return free.filter(({ text, qualifier }) => qualifier !== undefined || !texts.has(text));
}

function freeUnder({ bindings }: Bindings, inner: readonly Name[]): Name[] {
  return without([...bindings.flatMap(freeIn), ...inner], bindings.flatMap(definedBy));
}

function freeInClause({ patterns, alternatives, where }: Clause): Name[] {
  const inner = alternatives.flatMap(({ guards, value }) => freeAfter(guards, value));
  return without(freeUnder(where, inner), patterns.flatMap(boundBy));
}

function freeAfter(statements: readonly Statement[], last: Expression): Name[] {
  return statements.reduceRight((later, statement) => {
    if (statement.kind === 'let') return freeUnder(statement.bindings, later);
    const rest = statement.kind === 'bind' ? without(later, boundBy(statement.pattern)) : later;
    return [...freeInExpression(statement.value), ...rest];
  }, freeInExpression(last));
}

function freeInExpression(node: Expression): Name[] {
  switch (node.kind) {
    case 'name':
      return [node.name];
    case 'literal':
    case 'hole':
      return [];
    case 'apply':
      return [node.head, ...node.args].flatMap(freeInExpression);
    case 'chain':
      return node.links.flatMap((link) =>
        link.kind === 'operand' ? freeInExpression(link.operand) : link.name,
      );
    case 'parenthesised':
    case 'annotated':
      return freeInExpression(node.inner);
    case 'list':
      return node.elements.flatMap(freeInExpression);
    case 'lambda':
      return node.clauses.flatMap(freeInClause);
    case 'case':
      return [...freeInExpression(node.subject), ...node.clauses.flatMap(freeInClause)];
    case 'let':
      return freeUnder(node.bindings, freeInExpression(node.body));
    case 'if':
      return [node.condition, node.ifTrue, node.ifFalse].flatMap(freeInExpression);
    case 'do':
    case 'comprehension':
      return freeAfter(node.statements, node.last);
    case 'record':
      return [node.base, ...node.fields.map(({ value }) => value)].flatMap(freeInExpression);
  }
}
