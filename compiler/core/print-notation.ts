/** How a listing of Core writes its smaller parts. */
import { at } from '../support';
import type { Constraint, Evidence, FunctionDeclaration } from './declarations';
import type { Local, Pattern } from './expressions';
import { printConstraint, printType } from './print-types';
import type { Type } from './types';

export function enclosed(open: string, items: readonly string[], close: string): string {
  return items.length > 0 ? open + items.join(', ') + close : '';
}

export function angled(types: readonly Type[]): string {
  const items = types.map((type) => printType(type));
  return enclosed('<', items, '>');
}

export function braced(lines: readonly string[]): string {
  if (lines.length === 0) return '{}';
  return `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`;
}

export function genericHeading(declaration: FunctionDeclaration, prefix: string): string {
  const { typeParameters, constraints } = declaration.signature();
  return declaration.name + angled(typeParameters) + printGivens(constraints, prefix);
}

export function printGivens(constraints: readonly Constraint[], prefix: string): string {
  const givens = constraints.map(
    (given, index) => `${prefix}$${index} = ${printConstraint(given)}`,
  );
  return enclosed('[', givens, ']');
}

export function printEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'given':
      return `${evidence.of?.name ?? ''}$${evidence.index}`;
    case 'superclass':
      return `${printEvidence(evidence.of)}.super${evidence.index}`;
    case 'instance': {
      const context = enclosed('(', evidence.context.map(printEvidence), ')');
      return `{${printConstraint(evidence.instance.head)}}${context}`;
    }
  }
}

export function printScalar(value: bigint | number, type: Type): string {
  if (type.kind === 'bool') return String(value === 1n);
  if (type.kind === 'char') {
    return `'${JSON.stringify(String.fromCodePoint(Number(value))).slice(1, -1)}'`;
  }
  return `${value}_${printType(type)}`;
}

export function constructorName(type: Type, variant: number): string {
  return type.kind === 'data' ? at(type.data.variants(), variant).name : '';
}

export function applied(name: string, parts: readonly string[]): string {
  return name && parts.length === 0 ? name : `${name}(${parts.join(', ')})`;
}

export function printPattern(pattern: Pattern, nameOf: (local: Local) => string): string {
  const print = (part: Pattern): string => printPattern(part, nameOf);
  const each = (parts: readonly Pattern[]): string[] => parts.map(print);
  switch (pattern.kind) {
    case 'any':
      return '_';
    case 'bind': {
      const inner = pattern.inner.kind === 'any' ? '' : ` @ ${print(pattern.inner)}`;
      return `${pattern.byReference ? 'ref ' : ''}${nameOf(pattern.local)}${inner}`;
    }
    case 'range': {
      const ends = [...new Set([pattern.low, pattern.high])];
      return ends.map((end) => printScalar(end, pattern.type)).join('..=');
    }
    case 'text':
      return JSON.stringify(pattern.value);
    case 'construct':
      return applied(constructorName(pattern.type, pattern.variant), each(pattern.fields));
    case 'dereference':
      return `&${print(pattern.inner)}`;
    case 'elements': {
      const rest = pattern.rest ? [`..${print(pattern.rest)}`] : [];
      return `[${[...each(pattern.before), ...rest, ...each(pattern.after)].join(', ')}]`;
    }
    case 'or':
      return `(${each(pattern.alternatives).join(' | ')})`;
  }
}
