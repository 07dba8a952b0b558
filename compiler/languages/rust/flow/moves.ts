/**
 * Rejects the use of a value that was moved away or never given, and a second assignment to a
 * variable that is not `mut`. Borrows are not checked.
 *
 * A *path* is the fields that lead from a local to a part of it, as text. The *state* at a point is the set of paths that
 * may be empty there, with a mark for each local that may have been assigned; it is `null` where
 * control never arrives. States are united where control meets. A loop is walked again only if a
 * turn adds to the state of the locals outside it.
 */
import type { Expression, ExpressionOf, Label, Local, Pattern } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { childrenOf, isPlace } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { cached } from '../../../support';
import { quoted } from '../infer/unsatisfied';
import { marksOf, NO_MARKS, unite, UNMARKED, withMarks, type Marks, type MarkTree } from './marks';

type State = MarkTree | null;

interface Owned {
  readonly local: Local;
  readonly path: string;
}

/** A place that a local owns; or one that nothing may be moved out of; or a temporary. */
type Place = Owned | 'borrowed' | 'temporary';

/** Every path starts so. */
const WHOLE = '.';
/** Not a path, but marked like one. */
const ASSIGNED = 'assigned';

export function checkMoves(body: Expression, isCopy: (type: Type) => boolean): void {
  new MoveChecker(isCopy).use(body);
}

function within(place: Place, step: string | number): Place {
  return typeof place === 'string' ? place : { local: place.local, path: `${place.path}${step}.` };
}

class MoveChecker {
  private state: State = UNMARKED;
  private readonly ids = new Map<Local, number>();
  private readonly exits = new Map<Label, State>();
  /** The locals declared so far, in order, with repeats. */
  private readonly declared: Local[] = [];

  constructor(private readonly isCopy: (type: Type) => boolean) {}

  /** Evaluates an expression for its value. */
  use(node: Expression): void {
    if (isPlace(node)) return this.take(this.locate(node), node.type, node.span);
    switch (node.kind) {
      case 'borrow':
        return this.requireWhole(this.locate(node.place), node.place.span);
      case 'let':
        if (node.value) this.use(node.value);
        this.declare(node.local);
        return node.value ? undefined : this.mark(this.placeOf(node.local), null);
      case 'assign':
        return this.assign(node);
      case 'sequence':
        return this.inScope(() => childrenOf(node).forEach((child) => this.use(child)));
      case 'logical':
        this.state = unite(...this.outcomes(node));
        return;
      case 'if': {
        const [ifTrue, ifFalse] = this.outcomes(node.condition);
        this.state = unite(this.after(ifTrue, node.ifTrue), this.after(ifFalse, node.ifFalse));
        return;
      }
      case 'match':
        return this.match(node);
      case 'loop':
        return this.loop(node.body);
      case 'labelled':
        this.exits.set(node.label, null);
        this.inScope(() => {
          this.use(node.body);
          this.state = unite(this.state, this.exits.get(node.label) ?? null);
        });
        return;
      case 'exit':
        this.use(node.value);
        this.exits.set(node.label, unite(this.exits.get(node.label) ?? null, this.state));
        break;
      default:
        for (const child of childrenOf(node)) this.use(child);
    }
    if (node.type.kind === 'never') this.state = null;
  }

  private after(start: State, node: Expression): State {
    this.state = start;
    this.use(node);
    return this.state;
  }

  /** The states in which a condition is true and false. */
  private outcomes(condition: Expression): [State, State] {
    if (condition.kind !== 'logical') {
      this.use(condition);
      return [this.state, this.state];
    }
    const [ifTrue, ifFalse] = this.outcomes(condition.left);
    const isAnd = condition.operator === 'and';
    this.state = isAnd ? ifTrue : ifFalse;
    const [thenTrue, thenFalse] = this.outcomes(condition.right);
    return isAnd ? [thenTrue, unite(ifFalse, thenFalse)] : [unite(ifTrue, thenTrue), thenFalse];
  }

  /** Forgets the locals that `walk` declares. */
  private inScope(walk: () => void): void {
    const start = this.declared.length;
    walk();
    for (const local of this.declared.slice(start)) this.forget(local);
  }

  private loop(body: Expression): void {
    for (let entry = this.state; entry;) {
      this.state = entry;
      this.inScope(() => this.use(body));
      const next = unite(entry, this.state);
      entry = next && next.size > entry.size ? next : null;
    }
    this.state = null;
  }

  private match({ subject, arms }: ExpressionOf<'match'>): void {
    const place = this.locate(subject);
    let waiting = this.state;
    let done: State = null;
    for (const { pattern, guard, body } of arms) {
      this.state = waiting;
      const moved: Place[] = [];
      this.inspect(pattern, place, subject.span, moved);
      if (guard) {
        const [passed, failed] = this.outcomes(guard);
        waiting = unite(waiting, failed);
        this.state = passed;
      }
      for (const part of moved) this.mark(part, subject.span);
      done = unite(done, this.after(this.state, body));
    }
    this.state = done;
  }

  /** What a pattern binds by value is moved only once its guard has passed. */
  private inspect(pattern: Pattern, place: Place, span: Span, moved: Place[]): void {
    const inspect = (part: Pattern, at: Place): void => this.inspect(part, at, span, moved);
    switch (pattern.kind) {
      case 'any':
        return;
      case 'bind':
        this.requireWhole(place, span);
        if (!pattern.byReference && this.moves(place, pattern.type, span)) moved.push(place);
        this.declare(pattern.local);
        return inspect(pattern.inner, place);
      case 'or':
        return pattern.alternatives.forEach((alternative) => inspect(alternative, place));
      case 'construct':
        if (pattern.type.kind === 'data' && pattern.type.data.form === 'sum') {
          this.requirePresent(place, span);
        }
        return pattern.fields.forEach((field, index) => {
          inspect(
            field,
            within(place, pattern.variant > 0 ? `${pattern.variant}:${index}` : index),
          );
        });
      case 'elements':
        pattern.before.forEach((element, index) => inspect(element, within(place, index)));
        pattern.after.forEach((element, index) =>
          inspect(element, within(place, `after ${index}`)),
        );
        return pattern.rest ? inspect(pattern.rest, within(place, 'rest')) : undefined;
      case 'dereference':
        this.requirePresent(place, span);
        return inspect(pattern.inner, 'borrowed');
      default:
        return this.requirePresent(place, span);
    }
  }

  private assign({ operator, target, value, span }: ExpressionOf<'assign'>): void {
    this.use(value);
    const place = this.locate(target);
    if (operator) return this.requireWhole(place, target.span);
    if (typeof place === 'string') return;
    this.requireNone(
      place,
      target.span,
      (path) => path !== place.path && place.path.startsWith(path),
    );
    const kept = [...this.marksOn(place.local)].filter(([path]) => !path.startsWith(place.path));
    if (kept.length < this.marksOn(place.local).size) this.setMarks(place.local, new Map(kept));
    if (target.kind !== 'local' || target.local.mutable) return;
    if (this.marksOn(place.local).has(ASSIGNED)) {
      invalid(span, `cannot assign twice to \`${target.local.name}\`: it is not declared \`mut\``);
    }
    this.mark({ local: place.local, path: ASSIGNED }, span);
  }

  /** Evaluates the parts of a place, without reading the place itself. */
  private locate(node: Expression): Place {
    switch (node.kind) {
      case 'local':
        return this.placeOf(node.local);
      case 'field':
        return within(this.locate(node.base), node.index);
      case 'index':
        this.requireWhole(this.locate(node.base), node.base.span);
        this.use(node.index);
        return 'borrowed';
      case 'dereference': {
        const { pointer } = node;
        const owner = pointer.kind === 'field' ? pointer.base.type : null;
        if (owner?.kind === 'data' && owner.head === 'std::boxed::Box') return this.locate(pointer);
        this.use(pointer);
        return 'borrowed';
      }
      default:
        this.use(node);
        return 'temporary';
    }
  }

  private placeOf(local: Local): Place {
    return { local, path: WHOLE };
  }

  private declare(local: Local): void {
    this.declared.push(local);
    this.forget(local);
  }

  private take(place: Place, type: Type, span: Span): void {
    this.requireWhole(place, span);
    if (this.moves(place, type, span)) this.mark(place, span);
  }

  /** A `&mut` is reborrowed wherever its type is known, so it is treated as copied. */
  private moves(place: Place, type: Type, span: Span): boolean {
    if (place === 'temporary' || type.kind === 'reference' || this.isCopy(type)) return false;
    if (place !== 'borrowed') return true;
    return invalid(
      span,
      `cannot move out of a borrowed value or an element: ${quoted(type)} is not \`Copy\``,
    );
  }

  private mark(place: Place, movedAt: Span | null): void {
    if (typeof place === 'string') return;
    this.setMarks(place.local, new Map(this.marksOn(place.local)).set(place.path, movedAt));
  }

  private forget(local: Local): void {
    if (this.marksOn(local).size > 0) this.setMarks(local, NO_MARKS);
  }

  private marksOn(local: Local): Marks {
    const id = this.ids.get(local);
    return id === undefined ? NO_MARKS : marksOf(this.state, id);
  }

  private setMarks(local: Local, marks: Marks): void {
    const id = cached(this.ids, local, () => this.ids.size);
    this.state &&= withMarks(this.state, id, marks);
  }

  private requirePresent(place: Place, span: Span): void {
    if (typeof place !== 'string') {
      this.requireNone(place, span, (path) => place.path.startsWith(path));
    }
  }

  private requireWhole(place: Place, span: Span): void {
    if (typeof place === 'string') return;
    this.requireNone(
      place,
      span,
      (path) => place.path.startsWith(path) || path.startsWith(place.path),
    );
  }

  private requireNone({ local }: Owned, span: Span, clashes: (path: string) => boolean): void {
    for (const [path, movedAt] of this.marksOn(local)) {
      if (!clashes(path)) continue;
      if (!movedAt) {
        invalid(span, `\`${local.name}\` is used here, but may not have a value yet`);
      }
      invalid(span, `use of moved value \`${local.name}\``, [
        { message: 'it was moved here, because its type is not `Copy`', span: movedAt },
      ]);
    }
  }
}
