/** Shorthands for the Core that Java's constructs become. */
import { UNPLACED } from '../../../classes/build';
import type { Expression } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import type { Span } from '../../../diagnostics/source';

export * from '../../../classes/build';

/** A call that the source does not spell out. */
export function invoke(
  method: Method,
  args: readonly Expression[],
  span: Span,
  at: Span = UNPLACED,
): Expression {
  const isVirtual = method.form === 'virtual' && method.owner.isInterface;
  const type = method.signature().result;
  return { kind: 'invoke', method, isVirtual, typeArgs: [], args, at, type, span };
}

export function staticField(field: ObjectField, value: Expression | null, span: Span): Expression {
  return { kind: 'member', object: null, field, value, at: UNPLACED, type: field.type, span };
}
