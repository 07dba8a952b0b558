/** Lowers function pointers and vtables. */
import type { Expression } from '../../core/expressions';
import type { PointerForm } from '../../core/pointer-expressions';
import { printType } from '../../core/print-types';
import { elementOf, SIZE } from '../../core/types';
import { at } from '../../support';
import { LENGTH_OFFSET } from '../layout';
import { offsetBy, type Location } from './builder';
import type { Frame } from './frame';
import { WORD_BYTES } from './objects/layout';

/** The second word of a reference, where one to a slice has its length. */
const VTABLE_OFFSET = LENGTH_OFFSET;

export function lowerPointerForm(frame: Frame, node: Expression & PointerForm, to: Location): void {
  const { code, links } = frame;
  const { span } = node;
  switch (node.kind) {
    case 'pointerTo':
      return code.store(
        to,
        links.addressOf({ kind: 'code', of: node.callee, types: node.typeArgs }, span),
      );
    case 'callPointer': {
      const callee = { pointer: frame.operand(node.pointer), description: 'function pointer' };
      const args = frame.argumentsOf(node.args);
      links.count('indirectCalls');
      return frame.emitCall({ callee, hidden: [] }, args, node.type, to);
    }
    case 'pack': {
      const [pair, address] = [code.inMemory(to), frame.operand(node.pointer)];
      const types = [elementOf(node.type), elementOf(node.pointer.type)];
      const vtable = links.addressOf({ kind: 'vtable', of: null, types }, span);
      code.store(pair, address);
      return code.store(offsetBy(pair, VTABLE_OFFSET), vtable);
    }
    case 'callSlot': {
      const pair = code.inMemory(frame.value(node.object));
      const args = frame.argumentsOf(node.args);
      const vtable = code.target(code.load(offsetBy(pair, VTABLE_OFFSET), 'i64'));
      const pointer = code.load(offsetBy(vtable, WORD_BYTES * node.slot), 'i64');
      const dynamic = frame.close(elementOf(frame.close(node.object.type)));
      const slots = dynamic.kind === 'dynamic' ? dynamic.interface.slots() : [];
      if (at(slots, node.slot).kind === 'measure') return code.store(to, pointer);
      const description = `vtable of ${printType(dynamic)}: ${at(slots, node.slot).name}`;
      links.noteSlotCall(node);
      const receiver = { value: pair, type: SIZE };
      links.count('indirectCalls');
      const callee = { pointer, description };
      return frame.emitCall({ callee, hidden: [] }, [receiver, ...args], node.type, to);
    }
  }
}
