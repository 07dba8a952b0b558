/** A pattern becomes a condition, which assigns the pattern's variables on its way to being true. */
import type { Expression } from '../../../core/expressions';
import { isScalar, sameType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { quoted } from '../symbols/naming';
import { resolveType } from '../symbols/scope';
import { isEnum, isKnown, isString, underNullable } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { isReferenceType, isSubtype } from '../types/relations';
import { elementsOfTuple } from '../types/tuples';
import { after, every, fromObject, logical, not, sequence, sharing, truth, upcast } from './build';
import { couldHave, instanceOf } from './casts';
import { checkConstant } from './constants';
import type { Context } from './context';
import { boxed } from './conversions';
import { partsOf } from './deconstruction';
import { asOperand, checkMeaning, checkValue } from './expressions';
import { admitsNull, isNotNull, unwrapped } from './nullable';
import { alone, isNull, valueOf } from './operand';
import { binary } from './operators';
import { store } from './places';

export interface Match {
  readonly test: Expression;
  /** The subject, at the type that the test proves. */
  readonly narrowed: Expression;
  /** A type of which it matches every value but null, or else the one constant that it matches. */
  readonly covers?: Type | string;
  /** A type that every match has. */
  readonly requires?: Type;
}

export function checkIs(cx: Context, node: ast.ExpressionOf<'is'>): Expression {
  const { core } = checkValue(cx, node.value);
  return {
    ...sharing('subject', core, (subject) => checkPattern(cx, subject, node.pattern, true).test),
    span: node.span,
  };
}

function typeTest(
  subject: Expression,
  type: Type,
  { span }: ast.Pattern,
  isLenient: boolean,
): Match {
  if (underNullable(type) && !isLenient) invalid(span, 'a pattern cannot have a nullable type');
  const [value, wanted] = [unwrapped(subject), underNullable(type) ?? type];
  const facts = { covers: wanted, requires: wanted };
  if (sameType(value.type, wanted)) return { ...facts, test: isNotNull(subject), narrowed: value };
  if (!isLenient && !couldHave(subject.type, wanted)) {
    invalid(
      span,
      `a value of type ${quoted(subject.type)} cannot match a pattern of type ${quoted(type)}`,
    );
  }
  if (value.type.kind === 'object' && wanted.kind === 'object' && isSubtype(value.type, wanted)) {
    return { ...facts, test: isNotNull(subject), narrowed: upcast(value, wanted) };
  }
  const narrowed = fromObject(boxed(subject), wanted, span);
  return { ...facts, test: instanceOf(subject, wanted, span), narrowed };
}

function binding(cx: Context, name: ast.Name | null, value: Expression): Expression[] {
  if (!name) return [];
  return [sequence([store(cx.block.hoist(name, value.type), value)], truth(true, name.span))];
}

/** `subject` may be read many times. `x is T` alone is allowed even where it cannot hold. */
export function checkPattern(
  cx: Context,
  subject: Expression,
  node: ast.Pattern,
  isWhole: boolean = false,
): Match {
  const { span } = node;
  switch (node.kind) {
    case 'any':
      return {
        test: every(binding(cx, node.name, subject), span),
        narrowed: subject,
        covers: 'all',
      };
    case 'constant':
    case 'relation':
      return checkComparison(cx, subject, node, isWhole);
    case 'shape':
      return checkShape(cx, subject, node, isWhole);
    case 'not':
      if (!isWhole) requireNoVariables(node.inner);
      return { test: not(checkPattern(cx, subject, node.inner).test), narrowed: subject };
    case 'and': {
      const left = checkPattern(cx, subject, node.left);
      const right = checkPattern(cx, left.narrowed, node.right);
      return { test: logical('and', left.test, right.test), narrowed: right.narrowed };
    }
    case 'or': {
      requireNoVariables(node);
      const [left, right] = [
        checkPattern(cx, subject, node.left),
        checkPattern(cx, subject, node.right),
      ];
      return { test: logical('or', left.test, right.test), narrowed: subject };
    }
  }
}

function requireNoVariables(node: ast.Pattern): void {
  if ('name' in node && node.name) {
    invalid(node.span, 'a variable cannot be declared under `not` or `or`');
  }
  if ('inner' in node) requireNoVariables(node.inner);
  if ('left' in node) [node.left, node.right].forEach(requireNoVariables);
  if (node.kind !== 'shape') return;
  [...(node.positions ?? []), ...node.properties.map(({ pattern }) => pattern)].forEach(
    requireNoVariables,
  );
}

function checkComparison(
  cx: Context,
  subject: Expression,
  node: ast.PatternOf<'constant' | 'relation'>,
  isWhole: boolean,
): Match {
  const { span } = node;
  const meaning = checkMeaning(cx, node.value);
  if (meaning.kind === 'type' && node.kind === 'constant') {
    return typeTest(subject, meaning.type, node, isWhole);
  }
  const operand = asOperand(cx, meaning, span);
  if (isNull(operand) && node.kind === 'constant') {
    if (!admitsNull(subject.type) && subject.type.kind !== 'variable') {
      invalid(span, `a value of type ${quoted(subject.type)} cannot be null`);
    }
    return { test: not(isNotNull(subject)), narrowed: subject, covers: 'null' };
  }
  const own = unwrapped(subject).type;
  const isSimple = isScalar(own) || isEnum(own) || isString(own) || isKnown(own, 'Decimal');
  const type = isSimple ? own : alone(operand).core.type;
  const constant = checkConstant(cx, node.value, type);
  const { test, narrowed } = typeTest(subject, type, node, false);
  const isNaN = constant.kind === 'literal' && Number.isNaN(constant.value);
  const operator = node.kind === 'relation' ? node.operator : isNaN ? '!=' : '==';
  const holds = binary(cx, operator, valueOf(narrowed), valueOf(isNaN ? narrowed : constant), span);
  const isCertain = sameType(subject.type, type);
  const covers = node.kind === 'constant' ? keyOf(constant) : undefined;
  return {
    test: isCertain ? holds : logical('and', test, holds),
    narrowed,
    covers,
    requires: type,
  };
}

function keyOf(constant: Expression): string | undefined {
  const value = constant.kind === 'construct' ? constant.fields[0] : constant;
  const isPlain = value?.kind === 'literal' || value?.kind === 'string';
  return isPlain ? `${quoted(constant.type)} ${value.value}` : undefined;
}

function checkShape(
  cx: Context,
  subject: Expression,
  node: ast.PatternOf<'shape'>,
  isWhole: boolean,
): Match {
  const { positions, properties, name, span } = node;
  const type = node.type ? resolveType(cx.scope, node.type) : unwrapped(subject).type;
  const hasParts = positions !== null || properties.length > 0;
  const match = typeTest(subject, type, node, isWhole && !hasParts && !name);
  if (!hasParts) {
    return { ...match, test: every([match.test, ...binding(cx, name, match.narrowed)], span) };
  }

  const rest = sharing('narrowed', match.narrowed, (value) => {
    const effects: Expression[] = [];
    const parts = positions ? partsOf(cx, value, positions.length, effects, span) : [];
    const inPositions = parts.map(
      (part, index) => checkPattern(cx, part, positions?.[index] ?? node).test,
    );
    const inProperties = properties.map(({ path, pattern }) =>
      checkProperty(cx, value, path, pattern),
    );
    return after(
      effects,
      every([...inPositions, ...inProperties, ...binding(cx, name, value)], span),
    );
  });
  const isTuple = elementsOfTuple(subject.type) !== null && !isReferenceType(type);
  return {
    test: isTuple ? rest : logical('and', match.test, rest),
    narrowed: match.narrowed,
    requires: type,
  };
}

/** `A.B: p` is `A: { B: p }`. */
function checkProperty(
  cx: Context,
  value: Expression,
  path: ast.Expression,
  pattern: ast.Pattern,
): Expression {
  const { span } = path;
  if (path.kind === 'select') {
    const properties = [
      { path: { kind: 'name', name: path.name, typeArgs: [], span } as const, pattern },
    ];
    const inner = {
      kind: 'shape',
      type: null,
      positions: null,
      properties,
      name: null,
      span,
    } as const;
    return checkProperty(cx, value, path.base, inner);
  }
  if (path.kind !== 'name') return invalid(span, 'the name of a field or a property is expected');
  const selection = { ...path, kind: 'select', base: { kind: 'receiver', span } } as const;
  const { core } = checkValue({ ...cx, receiver: valueOf(value) }, selection);
  return sharing('property', core, (part) => checkPattern(cx, part, pattern).test);
}
