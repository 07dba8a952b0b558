/**
 * Definite assignment, checked on Core.
 *
 * At each point, a variable is *definitely* assigned if it is on every path there, and *possibly*
 * assigned if it is on some path. Reading needs the first. Assigning a final variable needs the lack
 * of the second. Where no path leads, everything is definite and nothing possible, so a constant
 * condition excuses the side that it rules out. Both sets are bit masks.
 *
 * The variables are the locals, and in a constructor the final fields that have no initialiser.
 */
import type { Expression, ExpressionOf, Label, Local } from '../../../core/expressions';
import type { ObjectField } from '../../../core/objects';
import { BOOL } from '../../../core/types';
import { childrenOf } from '../../../core/walk';
import { invalid } from '../../../diagnostics/diagnostic';
import { textOf, type Span } from '../../../diagnostics/source';
import { at, cached } from '../../../support';

interface State {
  readonly definite: bigint;
  readonly possible: bigint;
}

type Variable = Local | ObjectField;
type Outcomes = readonly [whenTrue: State, whenFalse: State];

export interface Fields {
  readonly self: Local | null;
  readonly blanks: readonly ObjectField[];
  /** Whether another constructor has seen to them. */
  readonly areAssigned: boolean;
}

const NOWHERE: State = { definite: -1n, possible: 0n };

function join(left: State, right: State): State {
  return { definite: left.definite & right.definite, possible: left.possible | right.possible };
}

export function checkAssignments(body: Expression, fields: Fields): void {
  new Flow(fields).check(body);
}

class Flow {
  private readonly bits = new Map<Variable, bigint>();
  private readonly exits = new Map<Label, Outcomes>();
  /** Each assignment of a final variable, in order. */
  private readonly finals: { variable: Variable; span: Span }[] = [];

  constructor(private readonly fields: Fields) {}

  check(body: Expression): void {
    const all = this.fields.blanks.reduce((mask, field) => mask | this.track(field), 0n);
    const start = this.fields.areAssigned ? all : 0n;
    this.requireFields(this.after(body, { definite: start, possible: start }), body.span);
  }

  private track(variable: Variable): bigint {
    return cached(this.bits, variable, () => 1n << BigInt(this.bits.size));
  }

  private requireFields(state: State, span: Span): void {
    for (const field of this.fields.blanks) this.read(field, state, span);
  }

  private read(variable: Variable, state: State, span: Span): State {
    const bit = this.bits.get(variable) ?? 0n;
    if ((state.definite & bit) === bit) return state;
    return invalid(span, `variable \`${variable.name}\` might not have been initialized`);
  }

  private write(variable: Variable, state: State, span: Span): State {
    const bit = this.bits.get(variable) ?? 0n;
    if (!('mutable' in variable && variable.mutable)) {
      if (state.possible & bit) {
        invalid(span, `variable \`${variable.name}\` might already have been assigned`);
      }
      this.finals.push({ variable, span });
    }
    return { definite: state.definite | bit, possible: state.possible | bit };
  }

  private after(node: Expression, state: State): State {
    switch (node.kind) {
      case 'local':
        return this.read(node.local, state, node.span);
      case 'let': {
        const bit = this.track(node.local);
        const fresh = { definite: state.definite & ~bit, possible: state.possible & ~bit };
        if (!node.value) return fresh;
        const { definite, possible } = this.after(node.value, fresh);
        return { definite: definite | bit, possible };
      }
      case 'assign': {
        const ready = this.after(node.value, state);
        return node.target.kind === 'local'
          ? this.write(node.target.local, ready, node.span)
          : ready;
      }
      case 'member': {
        const ready = this.afterParts(node, state);
        if (!this.isOwn(node)) return ready;
        return node.value
          ? this.write(node.field, ready, node.span)
          : this.read(node.field, ready, node.span);
      }
      case 'logical':
      case 'if':
      case 'labelled':
        return join(...this.branch(node, state));
      case 'loop':
        return this.loop(node, state);
      case 'exit': {
        const [whenTrue, whenFalse] = this.branch(node.value, state);
        const [leftTrue, leftFalse] = this.exits.get(node.label) ?? [NOWHERE, NOWHERE];
        this.exits.set(node.label, [join(leftTrue, whenTrue), join(leftFalse, whenFalse)]);
        return NOWHERE;
      }
      case 'return':
        this.requireFields(this.after(node.value, state), node.span);
        return NOWHERE;
      case 'throw':
      case 'absurd':
        this.afterParts(node, state);
        return NOWHERE;
      default:
        return this.afterParts(node, state);
    }
  }

  private afterParts(node: Expression, state: State): State {
    return childrenOf(node).reduce((current, part) => this.after(part, current), state);
  }

  /** The same state twice, unless the node is a condition. */
  private branch(node: Expression, state: State): Outcomes {
    if (node.kind === 'literal' && node.type === BOOL) {
      return node.value === 1n ? [state, NOWHERE] : [NOWHERE, state];
    }
    if (node.kind === 'decided') return this.branch(node.value, state);
    if (node.kind === 'primitive' && node.operator === 'not') {
      const [whenTrue, whenFalse] = this.branch(at(node.args, 0), state);
      return [whenFalse, whenTrue];
    }
    if (node.kind === 'sequence') {
      return this.branch(
        node.result,
        node.effects.reduce((now, one) => this.after(one, now), state),
      );
    }
    if (node.kind === 'logical') {
      const [leftTrue, leftFalse] = this.branch(node.left, state);
      const [whenTrue, whenFalse] = this.branch(
        node.right,
        node.operator === 'and' ? leftTrue : leftFalse,
      );
      return node.operator === 'and'
        ? [whenTrue, join(leftFalse, whenFalse)]
        : [join(leftTrue, whenTrue), whenFalse];
    }
    if (node.kind === 'if') {
      const [whenTrue, whenFalse] = this.branch(node.condition, state);
      return joinOutcomes(this.branch(node.ifTrue, whenTrue), this.branch(node.ifFalse, whenFalse));
    }
    if (node.kind === 'labelled') {
      const ends = this.branch(node.body, state);
      return joinOutcomes(ends, this.exits.get(node.label) ?? [NOWHERE, NOWHERE]);
    }
    const end = this.after(node, state);
    return [end, end];
  }

  /** One turn shows enough: if it may assign a final variable from outside, a second would again. */
  private loop(node: ExpressionOf<'loop'>, state: State): State {
    const outside = (1n << BigInt(this.bits.size)) - 1n;
    const before = this.finals.length;
    const { possible } = this.after(node.body, state);
    for (const { variable, span } of this.finals.slice(before)) {
      if ((this.bits.get(variable) ?? 0n) & outside & possible & ~state.possible) {
        invalid(span, `variable \`${variable.name}\` might be assigned in loop`);
      }
    }
    return NOWHERE;
  }

  /** Only `count` and `this.count` are followed, not `other.count`. */
  private isOwn({ object, field, span }: ExpressionOf<'member'>): boolean {
    if (!this.fields.blanks.includes(field)) return false;
    const receiver =
      object?.kind === 'cast' && object.context === 'receiver' ? object.value : object;
    if (!receiver) return textOf(span) === field.name;
    return receiver.kind === 'local' && receiver.local === this.fields.self;
  }
}

function joinOutcomes(left: Outcomes, right: Outcomes): Outcomes {
  return [join(left[0], right[0]), join(left[1], right[1])];
}
