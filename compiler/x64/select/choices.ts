/** Selects code for LIR's `select`: a conditional move, or a branch where that will be predicted. */
import type { InstructionOf } from '../../lir/lir';
import { isFloat } from '../../lir/values';
import { NEGATED, type Condition } from '../machine';
import { rax, rcx, sized } from '../registers';
import { branchOn, type Test } from './conditions';
import { moveSize, type Emitter } from './emitter';

type Choice = InstructionOf<'select'>;

/** `test` is how the flags hold its condition. */
export function selectChoice(code: Emitter, choice: Choice, test: Test): void {
  const isPlain = test !== 'float-equal' && test !== 'float-unequal' && !isFloat(choice.to.type);
  if (isPlain && choice.expected === undefined) moveIf(code, choice, test);
  else branchAside(code, choice, test);
}

function moveIf(code: Emitter, { to, ifTrue, ifFalse }: Choice, test: Condition): void {
  const isInPlace = code.homeOf(to) === code.homeOf(ifTrue);
  const [start, other] = isInPlace ? [ifTrue, ifFalse] : [ifFalse, ifTrue];
  const [work, size] = [code.gprFor(to, rax), moveSize(to.type)];
  code.read(work, start);
  const source = code.inPlace(other, size, rcx);
  code.emit(`cmov${isInPlace ? NEGATED[test] : test}`, sized(work, size), source);
  code.write(to, work);
}

/** The usual case falls through, and the other is dealt with after the rest of the function. */
function branchAside(code: Emitter, choice: Choice, test: Test): void {
  const { to, ifTrue, ifFalse, expected = false } = choice;
  const [usual, aside, done] = [code.label(), code.label(), code.label()];
  branchOn(code, test, expected ? [usual, aside] : [aside, usual], usual);
  code.place(usual);
  code.move(code.placeOf(to), code.sourceOf(expected ? ifTrue : ifFalse));
  code.place(done);
  const { span } = code;
  code.asides.push(() => {
    code.span = span;
    code.place(aside);
    code.move(code.placeOf(to), code.sourceOf(expected ? ifFalse : ifTrue));
    code.emit('jmp', done);
  });
}
