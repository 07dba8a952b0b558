/**
 * The form in which a function is optimised: a control-flow graph in SSA form.
 *
 * A *node* is both an operation and the value that it yields. A *leaf* is a node without inputs
 * that belongs to no block, and can be used anywhere. A *phi* has one input for each predecessor of
 * its block. A pass does not edit the users of a node that it does away with: it gives the node a
 * `replacement`, which the next reader follows.
 *
 * A block that is the target of a branch has no other predecessor. So every edge into a phi ends in
 * a jump, and has a block of its own for what must happen on just that edge.
 */
import type { Span } from '../../diagnostics/source';
import { at, cached } from '../../support';
import type {
  BinaryOperator,
  Constant,
  Datum,
  Instruction,
  IntType,
  Parameter,
  Terminator,
  UnaryOperator,
  ValueType,
} from '../lir';
import { bitsOf, int } from '../values';

/** `index` says which parameter, slot or symbol. The last three are addresses. */
export type LeafKind = 'constant' | 'undefined' | 'parameter' | 'slot' | 'symbol' | 'datum';

/** `gt` and `ge` are written as `lt` and `le`. */
export type ComparisonKind = 'eq' | 'ne' | 'lt' | 'le';
export type OverflowKind = `${'add' | 'sub' | 'mul'}-overflows`;

/** `offset` adds `index` to an address. `select` takes a condition and two values. */
export type PureKind =
  | BinaryOperator
  | UnaryOperator
  | ComparisonKind
  | OverflowKind
  | 'convert'
  | 'bitcast'
  | 'offset'
  | 'select';

/**
 * A `load` or `store` adds `index` to its first input. A `move` takes a target, a source and a size.
 * The `index` of a `call` is its callee's symbol, and an indirect one takes the pointer last.
 */
export type EffectKind =
  'load' | 'store' | 'move' | 'call' | 'call-indirect' | 'allocate' | 'write' | 'trace' | 'count';

/** `get` and `set` access variable number `index`, until `resolveVariables` removes them. */
export type Kind = LeafKind | PureKind | EffectKind | Terminator['kind'] | 'phi' | 'get' | 'set';

export class Node {
  block: Block | null = null;
  replacement: Node | null = null;
  signed = false;
  /** Of a `select`: what its condition nearly always is. */
  expected: boolean | undefined = undefined;
  index = 0;
  /** Of a constant, read as signed. */
  bits = 0n;
  constant: Constant | null = null;
  datum: Datum | null = null;
  /** What it was in LIR, for the details that no pass changes: a stream, a counter, a message. */
  step: Instruction | Terminator | null = null;

  constructor(
    readonly id: number,
    public kind: Kind,
    readonly type: ValueType | null,
    public inputs: Node[],
    public span: Span | undefined,
  ) {}

  input(position: number): Node {
    return at(this.inputs, position);
  }

  /** Makes its inputs skip what has been replaced. */
  update(): void {
    const { inputs } = this;
    for (let position = 0; position < inputs.length; position++) {
      const input = inputs[position];
      if (input?.replacement) inputs[position] = current(input);
    }
  }
}

export function current(node: Node): Node {
  let latest = node;
  while (latest.replacement) latest = latest.replacement;
  if (latest !== node) node.replacement = latest;
  return latest;
}

export class Block {
  phis: Node[] = [];
  nodes: Node[] = [];
  predecessors: Block[] = [];
  /** A branch goes to the first if its condition holds. */
  successors: Block[] = [];

  /** The rest is what `orderBlocks` found. `rank` is its position in `Graph.blocks`. */
  rank = -1;
  dominator: Block | null = null;
  /** Its place in a preorder of the dominator tree, and the size of its subtree. */
  treeStart = 0;
  treeSize = 0;

  constructor(public exit: Node) {
    exit.block = this;
  }

  append(node: Node): Node {
    node.block = this;
    this.nodes.push(node);
    return node;
  }

  /** Its old successors are the caller's concern. */
  end(exit: Node, successors: Block[]): void {
    exit.block = this;
    this.exit = exit;
    this.successors = successors;
  }

  dominates(other: Block): boolean {
    return this.treeStart <= other.treeStart && other.treeStart < this.treeStart + this.treeSize;
  }

  get isLoopHeader(): boolean {
    return this.predecessors.some(({ rank }) => rank >= this.rank);
  }

  removePredecessor(position: number): void {
    this.predecessors.splice(position, 1);
    for (const phi of this.phis) phi.inputs.splice(position, 1);
  }

  replacePredecessor(before: Block, after: Block): void {
    this.predecessors[this.predecessors.indexOf(before)] = after;
  }

  /** Its phis, its other nodes and its exit. */
  forEach(visit: (node: Node) => void): void {
    for (const phi of this.phis) visit(phi);
    for (const node of this.nodes) visit(node);
    visit(this.exit);
  }
}

export class Graph {
  /** The first is the entry, to which nothing jumps. */
  blocks: Block[] = [];
  readonly parameters: readonly Node[];
  readonly slots: number[] = [];
  readonly variables: ValueType[] = [];
  nodeCount = 0;
  private readonly constants = new Map<ValueType, Map<bigint, Node>>();
  private readonly leaves = new Map<Datum | ValueType | number, Node>();

  constructor(readonly declared: readonly Parameter[]) {
    this.parameters = declared.map(({ type }, index) => this.indexed('parameter', type, index, []));
  }

  node(kind: Kind, type: ValueType | null, inputs: Node[], span?: Span): Node {
    return new Node(this.nodeCount++, kind, type, inputs, span);
  }

  indexed(kind: Kind, type: ValueType | null, index: number, inputs: Node[], span?: Span): Node {
    const node = this.node(kind, type, inputs, span);
    node.index = index;
    return node;
  }

  /** The same operation on other inputs. */
  clone(original: Node, inputs: Node[]): Node {
    const copy = this.indexed(original.kind, original.type, original.index, inputs, original.span);
    copy.signed = original.signed;
    copy.expected = original.expected;
    copy.step = original.step;
    return copy;
  }

  /** An empty block that ends in a jump, as yet to nowhere. */
  block(span?: Span): Block {
    const block = new Block(this.node('jump', null, [], span));
    this.blocks.push(block);
    return block;
  }

  variable(type: ValueType): number {
    return this.variables.push(type) - 1;
  }

  get(variable: number): Node {
    return this.indexed('get', at(this.variables, variable), variable, []);
  }

  set(variable: number, value: Node): Node {
    return this.indexed('set', null, variable, [value]);
  }

  /** Equal leaves are one node. */
  constant(constant: Constant): Node {
    const bits = bitsOf(constant);
    const ofType = cached(this.constants, constant.type, () => new Map<bigint, Node>());
    return cached(ofType, bits, () => {
      const leaf = this.node('constant', constant.type, []);
      leaf.constant = constant;
      leaf.bits = bits;
      return leaf;
    });
  }

  int(type: IntType, value: bigint | number): Node {
    return this.constant(int(type, value));
  }

  truth(holds: boolean): Node {
    return this.int('i8', holds ? 1n : 0n);
  }

  undefined(type: ValueType): Node {
    return cached(this.leaves, type, () => this.node('undefined', type, []));
  }

  symbol(index: number): Node {
    return cached(this.leaves, index, () => this.indexed('symbol', 'i64', index, []));
  }

  datum(datum: Datum): Node {
    return cached(this.leaves, datum, () => {
      const leaf = this.node('datum', 'i64', []);
      leaf.datum = datum;
      return leaf;
    });
  }

  /** The address of a new slot. */
  slot(size: number): Node {
    return this.indexed('slot', 'i64', this.slots.push(size) - 1, []);
  }

  /** A value for each node, by its id. */
  table<Value>(initial: Value): Value[] {
    return new Array<Value>(this.nodeCount).fill(initial);
  }
}

export function link(from: Block, to: Block): void {
  from.successors.push(to);
  to.predecessors.push(from);
}

export function isComparison(kind: Kind): kind is ComparisonKind {
  return kind === 'eq' || kind === 'ne' || kind === 'lt' || kind === 'le';
}

/** The operation that an overflow check is about. */
export function checkedBy(kind: Kind): 'add' | 'sub' | 'mul' | null {
  if (kind === 'add-overflows') return 'add';
  if (kind === 'sub-overflows') return 'sub';
  return kind === 'mul-overflows' ? 'mul' : null;
}

export function isTest({ kind }: Node): boolean {
  return isComparison(kind) || checkedBy(kind) !== null;
}

/** Whether it must happen even if nothing reads its value. An allocation must: boxes are on show. */
export function hasEffect({ kind }: Node): boolean {
  switch (kind) {
    case 'store':
    case 'move':
    case 'call':
    case 'call-indirect':
    case 'allocate':
    case 'write':
    case 'trace':
    case 'count':
    case 'set':
      return true;
    default:
      return false;
  }
}

/** Of a node in `Block.nodes`: whether its value follows from its inputs alone. */
export function isPure(node: Node): boolean {
  return !hasEffect(node) && node.kind !== 'load' && node.kind !== 'get';
}

/** Whether it may also run where the program would not have run it. A division may trap. */
export function isHarmless(node: Node): boolean {
  return isPure(node) && node.kind !== 'div' && node.kind !== 'rem';
}

export function mayWriteMemory(node: Node): boolean {
  return hasEffect(node) && node.kind !== 'allocate' && node.kind !== 'count';
}

/** An address as a pointer and a constant offset. */
export function splitAddress(address: Node): readonly [pointer: Node, offset: number] {
  return address.kind === 'offset' ? [address.input(0), address.index] : [address, 0];
}
