/**
 * Turns a body that yields into a class, whose `MoveNext` carries on from where it last left off.
 *
 * The variables that live across a `yield` become fields. The yields are numbered from 1, and the
 * field `state` holds the number of the one at which the body is suspended, or 0 while it runs.
 * Core has no `goto`, so `MoveNext` starts from the top and *seeks*: it skips each statement that
 * does not hold that yield, and at the yield itself sets `state` to 0.
 */
import type { Expression, Local } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { ownType } from '../../../core/subtyping';
import { BOOL, elementOf, UNIT, type ObjectType, type Type } from '../../../core/types';
import { childrenOf, mapChildren } from '../../../core/walk';
import type { Span } from '../../../diagnostics/source';
import { at, cached, present } from '../../../support';
import {
  block,
  borrow,
  choice,
  dereference,
  invoke,
  logical,
  machine,
  member,
  nothing,
  number,
  primitive,
  raise,
  read,
  returning,
  sequence,
  sharing,
  truth,
  upcast,
  when,
} from '../check/build';
import { boxed } from '../check/conversions';
import { isCleanupCall, isYield, type Cleanup, type Heading, type Yield } from '../check/markers';
import { store } from '../check/places';
import { known } from '../symbols/library';
import type { MethodSymbol } from '../symbols/members';
import { explicitName } from '../symbols/naming';
import { methodsIn } from '../symbols/overriding';
import { INT } from '../symbols/primitives';
import { MadeClass } from './made';

const FINISHED = -1;

/** The new body of the method, which only makes the object. */
export function iteratorOf(
  method: MethodSymbol,
  name: string,
  heading: Heading,
  body: Expression,
): Expression {
  const iterator = new Iterator(method, name, heading, body);
  const { span } = body;
  const copies = heading.parameters.map((local) => read(local, span));
  return iterator.create(
    copies.map((one) => (one.type.kind === 'reference' ? dereference(one) : one)),
    heading.result,
  );
}

class Iterator {
  private readonly owner: MadeClass;
  private readonly span: Span;
  private readonly self: Local;
  private readonly state: Expression;
  private readonly current: Expression;
  private readonly start: Method;
  private readonly fields = new Map<Local, ObjectField>();
  private readonly yields: Yield[] = [];
  /** The number of the first yield in each node that has any, and of the last. */
  private readonly ranges = new Map<Expression, readonly [number, number]>();
  /** The code of each cleanup, as it is once closures have been lifted. */
  private readonly disposals = new Map<Cleanup, Expression>();
  private readonly cleanups = new Map<Cleanup, Method>();

  constructor(
    method: MethodSymbol,
    name: string,
    private readonly heading: Heading,
    body: Expression,
  ) {
    const item = present(heading.yields, 'item type');
    const [enumerator, enumerable] = [
      known('IEnumerator`1').site([item]),
      known('IEnumerable`1').site([item]),
    ];
    const isEnumerable = (heading.result as ObjectType).class.name === 'IEnumerable';
    this.span = body.span;
    this.owner = new MadeClass(
      method.owner,
      name,
      heading.variables,
      this.span,
      isEnumerable ? [enumerable, enumerator] : [enumerator],
    );
    this.self = { name: 'this', type: ownType(this.owner), mutable: false };
    this.state = this.place(this.owner.addField('state', INT));
    this.current = this.place(this.owner.addField('current', item));
    for (const local of heading.parameters) this.hoist(local);
    this.survey(body);
    this.declareCleanups();

    const { span } = this;
    this.start = this.define('.ctor', 'direct', UNIT, () => nothing(span));
    const plain = known('IEnumerator').site();
    this.implement(plain, 'MoveNext', BOOL, () =>
      sequence(
        [
          when(this.stateIs('eq', FINISHED), [returning(truth(false, span), span)]),
          this.seek(body),
        ],
        truth(false, span),
      ),
    );
    this.implement(enumerator, 'get_Current', item, () => this.current);
    this.implement(plain, 'get_Current', known('Object').site(), () => boxed(this.current));
    this.implement(plain, 'Reset', UNIT, () =>
      raise(machine('NotSupported', [], span), UNIT, span),
    );
    this.implement(known('IDisposable').site(), 'Dispose', UNIT, () => this.disposal());
    if (!isEnumerable) return;
    // The object that the method returns stays as it is, and each enumeration runs a copy.
    const copy = this.implement(enumerable, 'GetEnumerator', enumerator, () =>
      this.create(
        heading.parameters.map((local) => this.place(this.hoist(local))),
        enumerator,
      ),
    );
    this.implement(known('IEnumerable').site(), 'GetEnumerator', plain, () =>
      upcast(invoke(copy, ownType(this.owner), [], [read(this.self, span)], span), plain),
    );
  }

  create(values: readonly Expression[], type: Type): Expression {
    const { span } = this;
    const site = ownType(this.owner);
    return sharing('iterator', { kind: 'new', type: site, span }, (object) => {
      const stores = this.heading.parameters.map((local, index) =>
        store(member(object, this.hoist(local), site, span), at(values, index)),
      );
      return sequence(
        [invoke(this.start, site, [], [object], span), ...stores],
        upcast(object, type),
      );
    });
  }

  private define(name: string, form: Method['form'], result: Type, code: () => Expression): Method {
    const method = this.owner.addMethod(
      { name, form, result, isReal: true, self: this.self },
      code,
    );
    method.body();
    return method;
  }

  private implement(site: ObjectType, name: string, result: Type, code: () => Expression): Method {
    const method = this.define(
      name === 'MoveNext' ? name : explicitName(site, name),
      'virtual',
      result,
      code,
    );
    this.owner.implementations.set(at(methodsIn(site, name), 0).method, method);
    return method;
  }

  private place(field: ObjectField): Expression {
    return member(read(this.self, this.span), field, ownType(this.owner), this.span);
  }

  /** The iterator of a struct has a copy of it. */
  private hoist(local: Local): ObjectField {
    const type = local.type.kind === 'reference' ? elementOf(local.type) : local.type;
    return cached(this.fields, local, () => this.owner.addField(local.name, type));
  }

  private survey(node: Expression): void {
    const first = this.yields.length + 1;
    if (isCleanupCall(node)) this.disposals.set(node.cleanup, node.thunk);
    if (isYield(node)) this.yields.push(node);
    else for (const child of childrenOf(node)) this.survey(child);
    if (this.yields.length < first) return;
    this.ranges.set(node, [first, this.yields.length]);
    for (const child of childrenOf(node)) if (child.kind === 'let') this.hoist(child.local);
  }

  private stateIs(operator: 'eq' | 'ge' | 'le', value: number): Expression {
    return primitive(operator, [this.state, number(value, this.span)], BOOL, this.span);
  }

  private setState(value: number): Expression {
    return store(this.state, number(value, this.span));
  }

  private isSuspendedIn(node: Expression): Expression {
    const range = this.ranges.get(node);
    if (!range) return truth(false, this.span);
    return logical('and', this.stateIs('ge', range[0]), this.stateIs('le', range[1]));
  }

  /** Runs a statement, or resumes it, or skips it, as `state` has it. */
  private seek(node: Expression): Expression {
    const isRunning = this.stateIs('eq', 0);
    if (!this.ranges.has(node)) return when(isRunning, [this.rewrite(node)]);
    return when(logical('or', isRunning, this.isSuspendedIn(node)), [this.enter(node)]);
  }

  private enter(node: Expression): Expression {
    const { span } = node;
    const isRunning = this.stateIs('eq', 0);
    if (isYield(node)) {
      const stop = [
        store(this.current, this.rewrite(node.value)),
        this.setState(this.yields.indexOf(node) + 1),
      ];
      return block(
        [when(isRunning, [...stop, returning(truth(true, span), span)]), this.setState(0)],
        span,
      );
    }
    if (node.kind === 'sequence') {
      return block(
        childrenOf(node).map((part) => this.seek(part)),
        span,
      );
    }
    if (node.kind !== 'if') return mapChildren(node, (part) => this.enter(part));
    const test = choice(
      isRunning,
      this.rewrite(node.condition),
      this.isSuspendedIn(node.ifTrue),
      span,
    );
    return choice(test, this.seek(node.ifTrue), this.seek(node.ifFalse), span);
  }

  /** Code without a yield. */
  private rewrite(node: Expression): Expression {
    const { span } = node;
    if (isCleanupCall(node)) return this.cleanUp(node.cleanup);
    const field = (node.kind === 'local' || node.kind === 'let') && this.fields.get(node.local);
    if (node.kind === 'local' && field) {
      return node.type.kind === 'reference'
        ? borrow(this.place(field))
        : { ...this.place(field), span };
    }
    const result = mapChildren(node, (child) => this.rewrite(child));
    if (result.kind === 'let' && field) {
      return block(result.value ? [store(this.place(field), result.value)] : [], span);
    }
    if (result.kind === 'assign' && result.target.kind === 'member') {
      return block([store(result.target, result.value)], span);
    }
    return result.kind === 'return' ? sequence([this.setState(FINISHED)], result) : result;
  }

  private cleanUp(cleanup: Cleanup): Expression {
    const method = this.cleanups.get(cleanup);
    if (!method) return this.rewrite(present(this.disposals.get(cleanup), 'disposal'));
    return invoke(method, ownType(this.owner), [], [read(this.self, this.span)], this.span);
  }

  private disposal(): Expression {
    const pending = this.yields.map((one, index) =>
      when(
        this.stateIs('eq', index + 1),
        one.pending.map((cleanup) => this.cleanUp(cleanup)),
      ),
    );
    return block([...pending, this.setState(FINISHED)], this.span);
  }

  /** Only the cleanup of a loop that yields is a method in Roslyn's code, numbered in source order. */
  private declareCleanups(): void {
    for (const cleanup of new Set(this.yields.flatMap(({ pending }) => pending.toReversed()))) {
      const code = (): Expression =>
        block([this.rewrite(present(this.disposals.get(cleanup), 'disposal'))], this.span);
      this.cleanups.set(
        cleanup,
        this.define(`<>m__Finally${this.cleanups.size + 1}`, 'direct', UNIT, code),
      );
    }
  }
}
