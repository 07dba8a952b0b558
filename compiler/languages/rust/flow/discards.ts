/**
 * Making a function pointer or a `dyn` reference needs instances, but rustc first removes a temporary
 * that nothing reads. So `let _ = &x as &dyn Shape;` needs none, though `let _unused = ...` does.
 *
 * Where such a value is only part of what is discarded, it turns on what else is there: it is doubtful.
 */
import { after, nothing, sequence } from '../../../core/build';
import type { Expression } from '../../../core/expressions';
import { childrenOf, descendantsOf, mapChildren } from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { isOwner } from '../items/library-types';
import { isLasting, namesConstant } from '../check/promotion';

export function withoutDiscarded(body: Expression, doubt: (span: Span) => void): Expression {
  if (!descendantsOf(body).some(takesAddress)) return body;

  /** The effects of an expression whose value is not used. */
  function discard(node: Expression): Expression {
    if (node.kind === 'pointerTo') return nothing(node.span);
    if (node.kind === 'pack') return discard(node.pointer);
    if (node.kind === 'sequence') return sequence(node.effects.map(discard), discard(node.result));
    const part = addressIn(node);
    if (part) doubt(part.span);
    return visit(node);
  }

  function visit(node: Expression): Expression {
    if (node.kind === 'sequence') {
      return { ...node, effects: node.effects.map(discard), result: visit(node.result) };
    }
    const [arm] = node.kind === 'match' ? node.arms : [];
    const isIgnored = arm?.pattern.kind === 'any' && !arm.guard;
    if (node.kind !== 'match' || !isIgnored || !addressIn(node.subject)) {
      return mapChildren(node, visit);
    }
    return after([discard(node.subject)], visit(arm.body));
  }
  return visit(body);
}

function takesAddress(node: Expression): boolean {
  if (node.kind === 'call') return namesConstant(node.callee) && !node.callee.isConstant;
  return node.kind === 'pointerTo' || node.kind === 'pack';
}

/** One that goes into the value of the expression, and nowhere else. A `Box` or an `Rc` is used: it is dropped. */
function addressIn(node: Expression): Expression | undefined {
  const among = (parts: readonly Expression[]): Expression | undefined =>
    parts.map(addressIn).find(Boolean);
  if (takesAddress(node)) return node;
  if (isOwner(node.type)) return undefined;
  switch (node.kind) {
    case 'sequence':
      return addressIn(node.result);
    case 'match':
      return among(node.arms.map((arm) => arm.body));
    case 'labelled':
      return (
        among(
          descendantsOf(node).flatMap((part) =>
            part.kind === 'exit' && part.label === node.label ? [part.value] : [],
          ),
        ) ?? addressIn(node.body)
      );
    case 'call':
      return isLasting(node.callee) ? among(node.args) : undefined;
    case 'if':
    case 'borrow':
    case 'construct':
    case 'array':
    case 'repeat':
    case 'primitive':
    case 'field':
    case 'dereference':
      return among(childrenOf(node));
    default:
      return undefined;
  }
}
