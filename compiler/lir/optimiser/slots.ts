/**
 * Scalar replacement: takes small aggregates out of memory, so that an iterator or an `Option`
 * lives in registers.
 *
 * An *area* is a slot, or what a parameter has to itself. It *escapes* if its address is used
 * for anything but a load, a store or a move at a constant place within it. An area that does not
 * escape is *cut* wherever such an access starts or ends, and a move carries the cuts from one area
 * to the other. Each *piece* between two cuts becomes a variable. A load or store that spans several
 * pieces packs or unpacks them. The heap is never touched: a box stays a box.
 */
import type { Span } from '../../diagnostics/source';
import { at, present } from '../../support';
import type { IntType, ValueType } from '../lir';
import { sizeOf } from '../values';
import { splitAddress, type Block, type Graph, type Node, type PureKind } from './graph';
import { resolveVariables } from './variables';

const LARGEST_AREA = 96;
const INTEGERS: Readonly<Record<number, IntType>> = { 1: 'i8', 2: 'i16', 4: 'i32', 8: 'i64' };

function integerOf(size: number): IntType {
  return INTEGERS[size] ?? 'i128';
}

class Area {
  escapes = false;
  /** A parameter's area gains nothing unless it is. */
  isReadInLoop = false;
  /** By offset. */
  readonly isCut: boolean[];
  readonly variables: number[] = [];
  readonly accesses: { readonly offset: number; readonly type: ValueType }[] = [];

  constructor(
    readonly address: Node,
    readonly size: number,
  ) {
    this.isCut = new Array<boolean>(size + 1).fill(false);
    this.cut(0, size);
  }

  cut(offset: number, size: number): void {
    if (offset + size > this.size) this.escapes = true;
    else this.isCut[offset] = this.isCut[offset + size] = true;
  }

  sizeOfPiece(offset: number): number {
    return this.isCut.indexOf(true, offset + 1) - offset;
  }

  /** The offsets of the pieces that make up a range. */
  piecesIn(start: number, size: number): number[] {
    const offsets: number[] = [];
    for (let offset = start; offset < start + size; offset += this.sizeOfPiece(offset)) {
      offsets.push(offset);
    }
    return offsets;
  }
}

/** Where an access starts. */
interface Place {
  readonly pointer: Node;
  readonly offset: number;
  readonly area: Area | null;
}

interface Move {
  readonly to: Place;
  readonly from: Place;
  readonly size: number;
}

/** Gives whether it found anything to do. */
export function splitSlots(graph: Graph): boolean {
  return new Splitting(graph).run();
}

class Splitting {
  private readonly areas: (Area | null)[];
  private readonly found: Area[] = [];
  private readonly moves: Move[] = [];
  private span: Span | undefined;

  constructor(private readonly graph: Graph) {
    this.areas = graph.table<Area | null>(null);
  }

  run(): boolean {
    const { graph } = this;
    let loopsEnd = -1;
    for (const block of graph.blocks) {
      for (const { rank } of block.predecessors) {
        if (rank >= block.rank) loopsEnd = Math.max(loopsEnd, rank);
      }
      block.forEach((node) => this.survey(node, block.rank <= loopsEnd));
    }
    for (const area of this.found) {
      area.escapes ||= area.address.kind !== 'slot' && !area.isReadInLoop;
    }
    const chosen = this.found.filter(({ escapes }) => !escapes);
    if (chosen.length === 0) return false;
    do this.carryCuts();
    while (chosen.filter(cutOddPieces).length > 0);
    for (const area of chosen) this.makeVariables(area);

    for (const block of graph.blocks) {
      const { nodes } = block;
      block.nodes = [];
      if (block.rank === 0) for (const area of chosen) this.receive(area, block);
      for (const node of nodes) if (!this.rewrite(node, block)) block.append(node);
    }
    resolveVariables(graph);
    return true;
  }

  private placeOf(address: Node, further: number = 0): Place {
    const [pointer, offset] = splitAddress(address);
    const area = this.areas[pointer.id] ?? this.newArea(pointer);
    return { pointer, offset: offset + further, area: area && !area.escapes ? area : null };
  }

  private newArea(address: Node): Area | null {
    const { kind, index, id } = address;
    if (kind !== 'slot' && kind !== 'parameter') return null;
    const { slots, declared } = this.graph;
    const size = kind === 'slot' ? slots[index] : declared[index]?.ownBytes;
    if (!size || size > LARGEST_AREA) return null;
    const area = (this.areas[id] = new Area(address, size));
    this.found.push(area);
    return area;
  }

  private moveOf({ kind, inputs }: Node): Move | null {
    if (kind !== 'move') return null;
    const { constant, bits } = at(inputs, 2);
    if (!constant || bits < 0n || bits > LARGEST_AREA) return null;
    const [to, from] = [this.placeOf(at(inputs, 0)), this.placeOf(at(inputs, 1))];
    return { to, from, size: Number(bits) };
  }

  private survey(node: Node, isInLoop: boolean): void {
    const { kind, inputs } = node;
    const move = this.moveOf(node);
    if (move) {
      this.moves.push(move);
      for (const { area, offset } of [move.to, move.from]) area?.cut(offset, move.size);
      if (move.from.area && isInLoop) move.from.area.isReadInLoop = true;
      return noteWrite(move.to);
    }
    const isAccess = kind === 'load' || kind === 'store';
    if (isAccess) {
      const place = this.placeOf(node.input(0), node.index);
      const type = present(kind === 'load' ? node.type : node.input(1).type, 'type');
      place.area?.cut(place.offset, sizeOf(type));
      place.area?.accesses.push({ offset: place.offset, type });
      if (kind === 'store') noteWrite(place);
      else if (place.area && isInLoop) place.area.isReadInLoop = true;
    }
    // An offset is judged by its own users, unless it is the offset of another.
    if (kind === 'offset' && node.input(0).kind !== 'offset') return;
    for (let position = isAccess ? 1 : 0; position < inputs.length; position++) {
      const input = at(inputs, position);
      const area = (!input.block || input.kind === 'offset') && this.placeOf(input).area;
      if (area) area.escapes = true;
    }
  }

  private carryCuts(): void {
    for (let isSettled = false; !isSettled;) {
      isSettled = true;
      for (const { to, from, size } of this.moves) {
        if (!to.area || !from.area || to.area.escapes || from.area.escapes) continue;
        const [target, source] = [to.area.isCut, from.area.isCut];
        for (let byte = 1; byte < size; byte++) {
          if (target[to.offset + byte] === source[from.offset + byte]) continue;
          target[to.offset + byte] = source[from.offset + byte] = true;
          isSettled = false;
        }
      }
    }
  }

  private makeVariables(area: Area): void {
    for (let offset = 0; offset < area.size; offset += area.sizeOfPiece(offset)) {
      const size = area.sizeOfPiece(offset);
      const access = area.accesses.find(
        (one) => one.offset === offset && sizeOf(one.type) === size,
      );
      area.variables[offset] = this.graph.variable(access?.type ?? integerOf(size));
    }
  }

  /** What a parameter points at is loaded once, at the start. */
  private receive({ address, variables }: Area, entry: Block): void {
    if (address.kind !== 'parameter') return;
    const { graph } = this;
    variables.forEach((variable, offset) => {
      const load = graph.indexed('load', at(graph.variables, variable), offset, [address]);
      entry.append(load);
      entry.append(graph.set(variable, load));
    });
  }

  /** Gives whether it has put something else in the node's place. */
  private rewrite(node: Node, block: Block): boolean {
    this.span = node.span;
    if (node.kind === 'load' || node.kind === 'store') {
      const place = this.placeOf(node.input(0), node.index);
      if (!place.area) return false;
      if (node.type) node.replacement = this.read(place, 0, node.type, block);
      else this.write(place, 0, node.input(1), block);
      return true;
    }
    const move = this.moveOf(node);
    const guide = move?.from.area ? move.from : move?.to;
    if (!move || !guide?.area) return false;
    // All is read before anything is written, since the two may overlap.
    const values: [offset: number, value: Node][] = [];
    for (let byte = 0; byte < move.size; byte += guide.area.sizeOfPiece(guide.offset + byte)) {
      const type = at(this.graph.variables, at(guide.area.variables, guide.offset + byte));
      values.push([byte, this.read(move.from, byte, type, block)]);
    }
    for (const [byte, value] of values) this.write(move.to, byte, value, block);
    return true;
  }

  private read(place: Place, byte: number, type: ValueType, block: Block): Node {
    const { graph, span } = this;
    const { pointer, area } = place;
    const start = place.offset + byte;
    if (!area) return block.append(graph.indexed('load', type, start, [pointer], span));
    const get = (offset: number): Node => block.append(graph.get(at(area.variables, offset)));
    const pieces = area.piecesIn(start, sizeOf(type));
    if (pieces.length === 1) return this.as(type, get(start), block);

    const word = integerOf(sizeOf(type));
    const parts = pieces.map((offset) => {
      const bits = this.as(integerOf(area.sizeOfPiece(offset)), get(offset), block);
      const widened = this.add('convert', word, [bits], block);
      return this.add('shl', word, [widened, graph.int(word, 8 * (offset - start))], block);
    });
    const packed = parts.reduce((low, high) => this.add('or', word, [low, high], block));
    return this.as(type, packed, block);
  }

  private write(place: Place, byte: number, value: Node, block: Block): void {
    const { graph, span } = this;
    const { pointer, area } = place;
    const start = place.offset + byte;
    if (!area) {
      return void block.append(graph.indexed('store', null, start, [pointer, value], span));
    }
    const set = (offset: number, part: Node): void => {
      const variable = at(area.variables, offset);
      block.append(graph.set(variable, this.as(at(graph.variables, variable), part, block)));
    };
    const size = sizeOf(present(value.type, 'type'));
    const pieces = area.piecesIn(start, size);
    if (pieces.length === 1) return set(start, value);

    const word = integerOf(size);
    const packed = this.as(word, value, block);
    for (const offset of pieces) {
      const shifted = this.add('shr', word, [packed, graph.int(word, 8 * (offset - start))], block);
      set(offset, this.add('convert', integerOf(area.sizeOfPiece(offset)), [shifted], block));
    }
  }

  private as(type: ValueType, value: Node, block: Block): Node {
    return value.type === type ? value : this.add('bitcast', type, [value], block);
  }

  private add(kind: PureKind, type: ValueType, inputs: Node[], block: Block): Node {
    return block.append(this.graph.node(kind, type, inputs, this.span));
  }
}

/** The caller may yet read what a parameter points at. */
function noteWrite({ area }: Place): void {
  if (area?.address.kind === 'parameter') area.escapes = true;
}

/** Padding, and fields that are only ever moved, leave pieces of any size. Gives whether it cut any. */
function cutOddPieces(area: Area): boolean {
  let hasCut = false;
  for (let offset = 0; offset < area.size; offset += area.sizeOfPiece(offset)) {
    const size = area.sizeOfPiece(offset);
    if (INTEGERS[size]) continue;
    area.cut(offset, [8, 4, 2].find((part) => part < size && offset % part === 0) ?? 1);
    hasCut = true;
  }
  return hasCut;
}
