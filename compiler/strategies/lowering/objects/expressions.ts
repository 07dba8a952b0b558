/** Lowers the expressions on objects. */
import type { Expression, ExpressionOf, Local } from '../../../core/expressions';
import type { ObjectForm } from '../../../core/object-expressions';
import { elementOf, type ObjectType } from '../../../core/types';
import { childrenOf } from '../../../core/walk';
import type * as lir from '../../../lir/lir';
import type { Need } from '../../needs';
import { constant, offsetBy, word, type Location } from '../builder';
import type { Frame } from '../frame';
import { lowerReifiedForm } from './boxes';
import { allocateArray, arrayLength, elementsOf } from './heap';
import { lowerInvoke } from './invoke';
import { Routines } from './routines';
import { lowerInstanceOf } from './type-tests';

/** A place, and the value to store there, if any. Both are evaluated before any check. */
interface Access {
  readonly place: lir.Address;
  readonly stored: Location | null;
}

export class ObjectLowering {
  readonly notes: Pick<Routines, 'sites' | 'dispatches'>;
  private readonly routines: Routines;

  constructor(private readonly frame: Frame) {
    this.notes = this.routines = new Routines(frame);
  }

  noteBinding(local: Local, value: Expression): void {
    this.routines.noteBinding(local, value);
  }

  place(node: ExpressionOf<'member' | 'element'>): lir.Address {
    return (node.kind === 'member' ? this.member(node) : this.element(node)).place;
  }

  into(node: Expression & ObjectForm, to: Location): void {
    const { frame, routines } = this;
    const { code, links, unit } = frame;
    const { span } = node;
    switch (node.kind) {
      case 'null':
        return code.store(to, word(0));
      case 'string':
        return code.store(to, links.addressOf({ kind: 'string', of: node.value, types: [] }, span));
      case 'classObject':
        return code.store(to, routines.classObject(node.of, span));
      case 'new': {
        const size = unit.objectLayouts.sizeOf(frame.close(node.type) as ObjectType);
        return code.store(to, routines.allocate(node.type, size, span));
      }
      case 'newArray':
        return code.store(to, this.newArray(node));
      case 'arrayLength': {
        const array = frame.operand(node.array);
        routines.checkNull(node.array, array, node.at);
        return code.store(to, arrayLength(code, array));
      }
      case 'member':
        return this.access(this.member(node), node, to);
      case 'element':
        // Only the store of a reference is checked.
        return node.value && routines.natureOf(node.type) === 'unknown'
          ? frame.delegate(node, childrenOf(node), to)
          : this.access(this.element(node), node, to);
      case 'invoke':
        return lowerInvoke(routines, node, to);
      case 'instanceOf':
        return lowerInstanceOf(routines, node, to);
      case 'cast':
      case 'boxing':
        if (node.kind === 'cast' && node.isChecked) code.store(to, this.checkedCast(node));
        else frame.into(node.value, to);
        return routines.noteSite(node);
      case 'throw':
        return routines.stop('raise', [frame.operand(node.value)], node.at);
      default:
        return lowerReifiedForm(routines, node, to);
    }
  }

  private checkedCast(node: ExpressionOf<'cast'>): lir.Operand {
    const value = this.frame.operand(node.value);
    this.routines.checkCast(value, node.target, node.at);
    return value;
  }

  private newArray(node: ExpressionOf<'newArray'>): lir.Operand {
    const { frame, routines } = this;
    const { code } = frame;
    const length = frame.operand(node.length);
    if (length.kind !== 'int' || length.value < 0n) {
      const isNegative = code.compare('lt', length, constant('i32', 0), true);
      code.stopIf(isNegative, () => routines.stop('lengthFault', [length], node.at));
    }
    routines.noteDispatch({ kind: 'make', type: node.type, span: node.span });
    const elementSize = word(frame.layout(elementOf(node.type)).size);
    return allocateArray(code, length, elementSize, () =>
      routines.classObject(node.type, node.span),
    );
  }

  private member(node: ExpressionOf<'member'>): Access {
    const { frame } = this;
    const { code } = frame;
    const { field, site } = node;
    const object = node.object && frame.operand(node.object);
    const stored = node.value && frame.value(node.value);
    if (!node.object || !object) {
      const need: Need = { kind: 'field', of: field, types: site ? [site] : [] };
      return { place: code.target(frame.links.addressOf(need, node.span)), stored };
    }
    this.routines.checkNull(node.object, object, node.at);
    const offset = frame.unit.objectLayouts.offsetOf(
      field,
      site && (frame.close(site) as ObjectType),
    );
    return { place: offsetBy(code.target(object), offset), stored };
  }

  private element(node: ExpressionOf<'element'>): Access {
    const { frame, routines } = this;
    const { code } = frame;
    const [array, index] = [frame.operand(node.array), frame.operand(node.index)];
    const stored = node.value && frame.value(node.value);
    routines.checkNull(node.array, array, node.at);
    const length = arrayLength(code, array);
    // Read as unsigned, a negative index is too large as well.
    code.stopIf(code.compare('ge', index, length), () => {
      routines.stop('indexFault', [index, length], node.at);
    });
    if (stored && routines.natureOf(node.type) === 'reference') {
      routines.call('checkStore', [array, code.load(stored, 'i64')], node.at);
    }
    const { size } = frame.layout(node.type);
    const position = code.convert(index, 'i64', false);
    return { place: code.element(elementsOf(code, array), position, size), stored };
  }

  private access({ place, stored }: Access, { type }: Expression, to: Location): void {
    const { code } = this.frame;
    const layout = this.frame.layout(type);
    if (stored) code.move(place, stored, layout);
    code.move(to, stored ?? place, layout);
  }
}
