/**
 * What can be said of a node from its inputs alone: constant folding and algebra. Nothing here reads
 * memory, so a dictionary, a vtable or a witness table is never looked into.
 */
import { present } from '../../support';
import {
  boundsOf,
  floatOperation,
  integerOperation,
  saturate,
  toDouble,
} from '../interpreter/arithmetic';
import type { BinaryOperator, IntType } from '../lir';
import { float, isFloat, widthOf } from '../values';
import { narrowed } from './bits';
import { checkedBy, isComparison, isTest, type Graph, type Kind, type Node } from './graph';

const LARGEST_OFFSET = 2 ** 30;

/** Gives another node that has the same value, if there is one. May also rewrite the node itself. */
export function fold(node: Node, graph: Graph): Node | null {
  switch (node.kind) {
    case 'offset':
    case 'load':
    case 'store':
      return foldAddress(node);
    case 'select': {
      const { constant, bits } = node.input(0);
      return constant ? node.input(bits === 0n ? 2 : 1) : null;
    }
    default:
      return evaluate(node, node.inputs, graph) ?? simplifyAlgebra(node, graph);
  }
}

export function isBinary(kind: Kind): kind is BinaryOperator {
  return BINARY.has(kind);
}

const COMMUTATIVE = new Set<Kind>(['add', 'mul', 'and', 'or', 'xor']);
const BINARY = new Set<Kind>([...COMMUTATIVE, 'sub', 'div', 'rem', 'shl', 'shr']);

export function intTypeOf({ type }: Node): IntType | null {
  return type === null || isFloat(type) ? null : type;
}

export function valueOf({ bits, type }: Node, signed: boolean): bigint {
  return signed || bits >= 0n ? bits : BigInt.asUintN(widthOf(present(type, 'type')), bits);
}

/** The value that the node would have on these inputs, if they are constants. */
export function evaluate(node: Node, inputs: readonly Node[], graph: Graph): Node | null {
  const [left, right = left] = inputs;
  if (!left?.constant || !right?.constant) return null;
  const { kind, signed } = node;
  const [from, to] = [intTypeOf(left), intTypeOf(node)];
  if (!from) return evaluateFloats(node, left, right, graph);
  if (!to) {
    const type = kind === 'convert' && node.type;
    if (!type || !isFloat(type)) return null;
    const value = toDouble(valueOf(left, signed), type);
    return graph.constant(float(type, type === 'f32' ? Math.fround(value) : value));
  }

  const [a, b] = [valueOf(left, signed), valueOf(right, signed)];
  const checked = checkedBy(kind);
  if (checked) {
    const { min, max } = boundsOf(widthOf(from), signed);
    const exact = integerOperation(checked, a, b);
    return graph.truth(exact < min || exact > max);
  }
  if (isComparison(kind)) {
    return graph.truth({ eq: a === b, ne: a !== b, lt: a < b, le: a <= b }[kind]);
  }
  const wrapped = (exact: bigint): Node =>
    graph.int(to, signed ? BigInt.asIntN(widthOf(to), exact) : BigInt.asUintN(widthOf(to), exact));
  if (kind === 'convert') return wrapped(a);
  if (kind === 'neg' || kind === 'not') return wrapped(kind === 'neg' ? -a : ~a);
  if (!isBinary(kind)) return null;
  // These two can only stand where a check has already failed.
  if ((kind === 'div' || kind === 'rem') && b === 0n) return null;
  if ((kind === 'shl' || kind === 'shr') && (b < 0n || b >= widthOf(to))) return null;
  return wrapped(integerOperation(kind, a, b));
}

/** A NaN is left to the processor, which chooses its bits. */
function evaluateFloats(node: Node, left: Node, right: Node, graph: Graph): Node | null {
  const { kind, type, signed } = node;
  const round = left.type === 'f32' ? Math.fround : Number;
  const [a, b] = [round(Number(left.constant?.value)), round(Number(right.constant?.value))];
  const to = kind === 'convert' && intTypeOf(node);
  if (to) return graph.int(to, saturate(a, boundsOf(widthOf(to), signed)));
  if (!isBinary(kind) || !type || !isFloat(type)) return null;
  const result = round(floatOperation(kind, a, b));
  return Number.isNaN(result) ? null : graph.constant(float(type, result));
}

/** Takes a constant that is added to an address into the node's own offset. */
function foldAddress(node: Node): Node | null {
  const address = node.input(0);
  const added = address.kind === 'offset' ? address.index : constantAddedBy(address);
  if (added !== null && node.index + added < LARGEST_OFFSET) {
    node.index += added;
    node.inputs[0] = address.input(0);
  }
  return node.kind === 'offset' && node.index === 0 ? node.input(0) : null;
}

function constantAddedBy({ kind, inputs }: Node): number | null {
  const amount = kind === 'add' ? inputs[1] : null;
  const isSmall = amount?.constant && amount.bits >= 0n && amount.bits < LARGEST_OFFSET;
  return isSmall ? Number(amount.bits) : null;
}

function simplifyAlgebra(node: Node, graph: Graph): Node | null {
  const { kind, inputs } = node;
  if (kind === 'bitcast' || kind === 'convert') return simplifyConversion(node, graph);
  const type = inputs.length === 2 && intTypeOf(node.input(0));
  if (!type || !(isBinary(kind) || isTest(node))) return null;
  const isSymmetric = COMMUTATIVE.has(checkedBy(kind) ?? kind) || kind === 'eq' || kind === 'ne';
  if (isSymmetric && node.input(0).constant) inputs.reverse();
  // Where the sign makes no difference, it must not keep two nodes apart.
  if (kind === 'eq' || kind === 'ne') node.signed = false;

  const [left, right] = [node.input(0), node.input(1)];
  if (left === right && isComparison(kind)) return graph.truth(kind === 'eq' || kind === 'le');
  if (!right.constant) return null;
  const value = valueOf(right, node.signed);
  switch (kind) {
    case 'add':
      if (left.kind !== 'slot' && left.kind !== 'offset') return value === 0n ? left : null;
      return rewriteAsOffset(node);
    case 'sub':
    case 'or':
    case 'shl':
    case 'shr':
      return value === 0n ? left : null;
    case 'xor':
      return value === 1n && isTest(left) ? negate(node, left, graph) : null;
    case 'and':
      return value === 0n ? right : null;
    case 'mul':
      return value === 0n ? right : value === 1n ? left : null;
    case 'div':
    case 'rem':
      if (node.signed || value <= 0n || (value & (value - 1n)) !== 0n) return null;
      node.kind = kind === 'div' ? 'shr' : 'and';
      inputs[1] = graph.int(type, kind === 'div' ? value.toString(2).length - 1 : value - 1n);
      return null;
    case 'eq':
    case 'ne': {
      const test = left.kind === 'convert' && intTypeOf(left) ? left.input(0) : left;
      if (!isTest(test) || (value !== 0n && value !== 1n)) return null;
      return (kind === 'eq') === (value === 1n) ? test : negate(node, test, graph);
    }
    default:
      return null;
  }
}

function simplifyConversion(node: Node, graph: Graph): Node | null {
  const from = node.input(0);
  const type = present(node.type, 'type');
  if (from.type === type) return from;
  if (node.kind === 'bitcast') {
    if (from.kind === 'undefined') return graph.undefined(type);
    return from.kind === 'bitcast' ? from.input(0) : null;
  }
  const [target, source] = [intTypeOf(node), intTypeOf(from)];
  if (!target || !source) return null;
  if (from.kind === 'undefined') return graph.int(target, 0);
  return widthOf(target) < widthOf(source) ? narrowed(from, target) : null;
}

function rewriteAsOffset(sum: Node): Node | null {
  const added = constantAddedBy(sum);
  if (added === null) return null;
  sum.kind = 'offset';
  sum.index = added;
  sum.inputs = [sum.input(0)];
  return foldAddress(sum);
}

const OPPOSITE = { eq: 'ne', ne: 'eq', lt: 'le', le: 'lt' } as const;

/** Makes `node` the opposite of `test`. With a NaN about, the opposite of `lt` is no comparison. */
function negate(node: Node, test: Node, graph: Graph): null {
  if (isComparison(test.kind) && intTypeOf(test.input(0))) {
    node.kind = OPPOSITE[test.kind];
    node.signed = test.signed;
    node.inputs =
      test.kind === 'lt' || test.kind === 'le' ? test.inputs.toReversed() : [...test.inputs];
  } else {
    node.kind = 'xor';
    node.inputs = [test, graph.truth(true)];
  }
  return null;
}
