/**
 * Clears away what a simple lowering leaves behind, so that `count += 1` becomes `add` and `jo`:
 *
 *     b0: %1 = %0                            b0: %2 = overflows.add %0, 1
 *         %2 = overflows.add %1, 1               %0 = add %0, 1
 *         branch %2, b1, b2                      branch %2, b1, b3
 *     b1: fail "overflow"                    b1: fail "overflow"
 *     b2: %3 = add %1, 1
 *         %0 = %3
 *         jump b3
 *
 * It touches only jumps, copies and addresses. Every computation, access and call stays.
 */
import { analyzeFlow, onlyWayInto, type Flow } from '../../lir/flow';
import type {
  Block,
  Function,
  Instruction,
  InstructionOf,
  Operand,
  Register,
  Terminator,
} from '../../lir/lir';
import { resultOf } from '../../lir/operands';
import { bitsOf } from '../../lir/values';
import { at } from '../../support';
import { forwardCopies, type Draft } from './forward-copies';
import { ReadCounts } from './read-counts';

export interface TidyFunction extends Function {
  readonly flow: Flow;
  readonly readCounts: ReadCounts;
}

export function tidy(fn: Function): TidyFunction {
  const blocks = shortenJumps(fn.blocks);
  const flow = analyzeFlow(blocks);
  const registerCount = separateResults(blocks, fn.registerCount);
  const readCounts = new ReadCounts(registerCount);
  const backward = flow.order.map((block) => at(blocks, block)).reverse();
  for (const block of backward) readCounts.addBlock(block);
  // Dropping first keeps a variable's later reads from being forwarded to a temporary.
  for (const block of backward) dropCopies(block, readCounts);
  forwardCopies(blocks, flow, readCounts);
  for (const block of backward) dropCopies(block, readCounts);
  for (const block of flow.order) joinCheckedOperation(at(blocks, block), blocks, flow);
  const { name, origin, parameters, result, slots, span } = fn;
  return { name, origin, parameters, result, registerCount, slots, span, blocks, flow, readCounts };
}

/** Skips empty blocks, and returns where it would jump to a return. */
function shortenJumps(blocks: readonly Block[]): Draft[] {
  const destinations = blocks.map(() => -1);
  const follow = (start: number): number => {
    const path: number[] = [];
    let block = start;
    while (destinations[block] === -1) {
      // Until the path ends, each block stands for itself, which also ends an empty loop.
      destinations[block] = block;
      path.push(block);
      const { instructions, terminator } = at(blocks, block);
      if (instructions.length === 0 && terminator.kind === 'jump') block = terminator.target;
    }
    const destination = at(destinations, block);
    for (const skipped of path) destinations[skipped] = destination;
    return destination;
  };
  const shorten = (terminator: Terminator): Terminator => {
    const { span } = terminator;
    if (terminator.kind === 'branch') {
      const { condition, ifTrue, ifFalse } = terminator;
      if (condition.kind === 'int') {
        return shorten({ kind: 'jump', target: bitsOf(condition) === 0n ? ifFalse : ifTrue, span });
      }
      return { kind: 'branch', condition, ifTrue: follow(ifTrue), ifFalse: follow(ifFalse), span };
    }
    if (terminator.kind !== 'jump') return terminator;
    const target = follow(terminator.target);
    const { instructions, terminator: next } = at(blocks, target);
    return instructions.length === 0 && next.kind === 'return'
      ? next
      : { kind: 'jump', target, span };
  };
  return blocks.map((block) => ({
    instructions: [...block.instructions],
    terminator: shorten(block.terminator),
  }));
}

/** Gives a result that is made just before its return a register of its own. Returns the count. */
function separateResults(blocks: readonly Draft[], registerCount: number): number {
  let count = registerCount;
  for (const block of blocks) {
    const { instructions, terminator } = block;
    const last = instructions.at(-1);
    const result = last && resultOf(last);
    if (terminator.kind !== 'return' || !terminator.value || !result) continue;
    if (!isSame(terminator.value, result)) continue;
    const value: Register = { kind: 'register', type: result.type, id: count++ };
    instructions[instructions.length - 1] = withResult(last, value);
    block.terminator = { kind: 'return', value, span: terminator.span };
  }
  return count;
}

function withResult(instruction: Instruction, to: Register): Instruction {
  return { ...instruction, to } as Instruction;
}

/** Drops a copy that nothing reads, and one whose source could have been made in its place. */
function dropCopies(block: Draft, readCounts: ReadCounts): void {
  const kept: Instruction[] = [];
  for (const instruction of block.instructions.reverse()) {
    const result = resultOf(instruction);
    const next = kept.at(-1);
    const isCopy = instruction.kind === 'copy' || instruction.kind === 'address';
    if (result && isCopy && readCounts.of(result) === 0) {
      readCounts.remove(instruction);
    } else if (
      result &&
      readCounts.of(result) === 1 &&
      next?.kind === 'copy' &&
      isSame(next.from, result)
    ) {
      readCounts.remove(next);
      kept[kept.length - 1] = withResult(instruction, next.to);
    } else {
      kept.push(instruction);
    }
  }
  block.instructions = kept.reverse();
}

/** Moves an operation up beside its overflow check. A bare `fail` cannot see the early result. */
function joinCheckedOperation(block: Draft, blocks: readonly Draft[], flow: Flow): void {
  const { instructions, terminator } = block;
  const check = instructions.at(-1);
  if (check?.kind !== 'overflows' || terminator.kind !== 'branch') return;
  const { condition, ifTrue, ifFalse } = terminator;
  const [failure, success] = [at(blocks, ifTrue), at(blocks, ifFalse)];
  const operation = success.instructions[0];
  if (
    isSame(condition, check.to) &&
    failure.instructions.length === 0 &&
    failure.terminator.kind === 'fail' &&
    onlyWayInto(ifFalse, flow) !== null &&
    operation &&
    isCheckedBy(operation, check)
  ) {
    instructions.push(operation);
    success.instructions.shift();
  }
}

/** Whether `operation`, coming straight after `check`, is the very one that it checked. */
export function isCheckedBy(
  operation: Instruction,
  check: InstructionOf<'overflows'>,
): operation is InstructionOf<'binary'> {
  return (
    operation.kind === 'binary' &&
    operation.operator === check.operator &&
    isSame(operation.left, check.left) &&
    isSame(operation.right, check.right) &&
    ![operation.to, check.left, check.right].some((operand) => isSame(operand, check.to))
  );
}

export function isSame(a: Operand, b: Operand): boolean {
  if (a.kind === 'register') return b.kind === 'register' && a.id === b.id;
  return b.kind !== 'register' && a.type === b.type && bitsOf(a) === bitsOf(b);
}
