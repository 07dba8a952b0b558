/** The locals of one body, and the places that its expressions name. */
import { nothing } from '../../../core/build';
import type { Body, Expression, ExpressionOf, Local } from '../../../core/expressions';
import { NEVER, SIZE, UNIT, WORD } from '../../../core/types';
import { borrowedLocals, descendantsOf } from '../../../core/walk';
import { cached, present } from '../../../support';
import { bind, choose, use, wordOf } from '../../words/build';
import { absurd, compare, numberAs, pinned, variableOf } from '../build';
import { calleeOf } from '../evidence/callees';
import { call } from '../evidence/calls';
import type { Scope } from '../evidence/scope';
import { shown } from '../notation';
import { heldType } from '../values/boxes';
import { isMutable } from '../values/references';
import { lastReads } from './moves';
import { borrowsMutably } from './patterns';
import { behind, elementsIn, fieldIn, placeOf, type Place } from './places';

export abstract class Frame {
  private readonly locals = new Map<Local, Local>();
  private readonly borrowed: ReadonlySet<Local>;
  private readonly inSlots: ReadonlySet<Local>;
  private readonly lastReads: ReadonlySet<Expression>;

  constructor(
    protected readonly scope: Scope,
    { value }: Body,
  ) {
    this.borrowed = borrowedLocals(value);
    this.inSlots = new Set(descendantsOf(value).flatMap(mutablyBorrowedBy));
    this.lastReads = lastReads(value, this.borrowed);
  }

  /** Its type is the one at which a value of the node's type is held. */
  protected abstract value(node: Expression): Expression;

  protected local(source: Local): Local {
    return cached(this.locals, source, () => ({
      name: source.name,
      type: this.inSlots.has(source) ? WORD : heldType(source.type),
      mutable: source.mutable || this.borrowed.has(source),
    }));
  }

  protected declare(source: Local, value: Expression): Expression {
    const local = this.local(source);
    return bind(local, this.scope.as(local.type, value));
  }

  /** Adds what must run first to `effects`. Unless it `isChanged`, a constant is used where it lies. */
  protected place(node: Expression, effects: Expression[], isChanged: boolean): Place {
    switch (node.kind) {
      case 'local':
        return placeOf(use(this.local(node.local)), this.lastReads.has(node));
      case 'field':
        return fieldIn(this.place(node.base, effects, isChanged), node.base.type, 0, node.index);
      case 'index':
        return this.element(node, effects, isChanged);
      case 'dereference': {
        const { pointer } = node;
        // A pattern may keep a reference to its subject, which then needs its lasting slot.
        const isStatic = pointer.kind === 'borrow' && pointer.forever;
        if (isStatic && !isChanged) return this.place(pointer.place, effects, false);
        return behind(this.place(pointer, effects, false).path);
      }
      default: {
        const slot = isChanged ? null : this.scope.unit.constantSlotFor(node);
        if (slot) {
          return placeOf(
            shown(wordOf(slot, 0), (print) => print(slot)),
            false,
          );
        }
        const value = this.value(node);
        const local = variableOf('temporary', value.type);
        effects.push({ ...bind(local, value), span: node.span });
        return placeOf(use(local), true);
      }
    }
  }

  private element(node: ExpressionOf<'index'>, effects: Expression[], isChanged: boolean): Place {
    const { span } = node;
    const { unit } = this.scope;
    const elements = elementsIn(this.place(node.base, effects, isChanged), node.base.type);
    const index = pinned(this.value(node.index), 'index', effects);
    const count = numberAs(SIZE, elements.count);

    const { program } = unit;
    const fault = calleeOf({
      callee: present(program.indexFault, 'fault'),
      typeArgs: [],
      evidence: [],
    });
    const args = [index, count, unit.textFor(program.faultHeading(span))];
    const stop = absurd(call(this.scope, fault, args, { type: NEVER, span }), UNIT);
    const check = choose(compare('ge', index, count), stop, nothing(span));
    effects.push(shown({ ...check, span }, (print) => `check(${print(index)} < ${print(count)})`));
    return elements.at(index);
  }
}

function mutablyBorrowedBy(node: Expression): Local[] {
  if (node.kind === 'borrow' && node.place.kind === 'local') {
    return isMutable(node.type) ? [node.place.local] : [];
  }
  if (node.kind !== 'match' || node.subject.kind !== 'local') return [];
  return node.arms.some(({ pattern }) => borrowsMutably(pattern)) ? [node.subject.local] : [];
}
