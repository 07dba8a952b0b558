/**
 * Values that outlive every call: a static, and a constant expression that is borrowed, as in
 * `fn primes() -> &'static [u8] { &[2, 3, 5] }`.
 *
 * Core's constants cannot hold the address of a function or a vtable. So a constant whose type has one
 * is *computed* instead, wherever it is named, and a lasting borrow of it is of a copy on the heap.
 */
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression, ExpressionForm } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { descendantsOf, isPlace } from '../../../core/walk';
import { unsupported } from '../../../diagnostics/diagnostic';
import { sideTable } from '../../../side-table';
import { cached, present, reachable } from '../../../support';
import { DataItem, type FunctionItem } from '../items/items';
import { instanceLabel } from '../items/naming';
import { SyntheticFunction } from '../synthetic/provider';
import type { BodyContext } from './context';

const computations = sideTable<FunctionItem, FunctionDeclaration>();
const computed = new WeakSet<FunctionDeclaration>();

function holdsAddresses(type: Type): boolean {
  const partsOf = (part: Type): readonly Type[] => {
    if (part.kind === 'variable') return [];
    const variants =
      part.kind === 'data' && part.data instanceof DataItem ? part.data.variants() : [];
    return [...part.args, ...variants.flatMap(({ fields }) => fields.map((field) => field.type))];
  };
  return [...reachable([type], partsOf)].some(
    ({ kind }) => kind === 'functionPointer' || kind === 'dynamic',
  );
}

/** What a call of the item is to run: itself, unless it is a constant that must be computed. */
export function runnable(item: FunctionItem): FunctionDeclaration {
  if (!item.isConstant) return item;
  return cached(computations, item, () => {
    const signature = item.declaredSignature();
    if (!holdsAddresses(signature.result)) return item;
    if (item.methodOf) {
      unsupported(item.span, "a trait's constant that holds a `fn` pointer or a `dyn`");
    }
    const computation = new SyntheticFunction(item.home, {
      label: (typeArgs): string => instanceLabel(item, typeArgs),
      signature,
      write: (): Expression => present(item.body(), 'body').value,
    });
    computed.add(computation);
    return computation;
  });
}

export function namesConstant(callee: FunctionDeclaration): boolean {
  return callee.isConstant || computed.has(callee);
}

export function isLasting({ name, origin }: FunctionDeclaration): boolean {
  return origin === 'prelude' && name === 'std::boxed::lasting';
}

export function sharedBorrow(cx: BodyContext, place: Expression): ExpressionForm {
  const { owner } = cx;
  const isInComputed = cx.isConstant && owner !== null && runnable(owner) !== owner;
  const lasts = isPromotable(place) || (isInComputed && !isPlace(place));
  return lasts ? lastingBorrow(cx, place) : { kind: 'borrow', place, forever: false };
}

export function lastingBorrow(cx: BodyContext, place: Expression): ExpressionForm {
  if (isData(place)) return { kind: 'borrow', place, forever: true };
  const callee = cx.crate.libraryFunction('boxed::lasting');
  return { kind: 'call', callee, typeArgs: [place.type], evidence: [], args: [place] };
}

/** Whether Core can evaluate it during compilation. */
function isData(node: Expression): boolean {
  return (
    isPromotable(node) &&
    descendantsOf(node).every((part) =>
      part.kind === 'call'
        ? part.callee.isConstant
        : part.kind !== 'pointerTo' && part.kind !== 'pack',
    )
  );
}

function isPromotable(node: Expression): boolean {
  switch (node.kind) {
    case 'literal':
    case 'text':
    case 'valueOf':
    case 'pointerTo':
      return true;
    case 'call':
      return namesConstant(node.callee) || isLasting(node.callee);
    case 'construct':
      return node.fields.every(isPromotable);
    case 'array':
      return node.elements.every(isPromotable);
    case 'repeat':
      return isPromotable(node.element);
    case 'primitive':
      return node.args.every(isPromotable);
    case 'borrow':
      return node.forever;
    case 'sequence':
      return node.effects.length === 0 && isPromotable(node.result);
    case 'pack':
      return isPromotable(node.pointer);
    case 'field':
      return isPromotable(node.base);
    default:
      return false;
  }
}
