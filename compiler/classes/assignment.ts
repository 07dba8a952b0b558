/**
 * Definite assignment, checked on Core.
 *
 * At each point, a variable is *definitely* assigned if it is on every path there, and *possibly*
 * assigned if it is on some path. Reading needs the first. Assigning a final variable needs the lack
 * of the second. Where no path leads, everything is definite and nothing possible, so a constant
 * condition excuses the side that it rules out. Both sets are bit masks.
 *
 * The variables are the locals, what the output parameters point at, and in a constructor the final
 * fields that have no initialiser. A record may be assigned piecemeal, so it has a bit for each field.
 */
import type { Expression, ExpressionOf, Label, Local } from '../core/expressions';
import type { ObjectField } from '../core/objects';
import { BOOL, elementOf, fieldTypes, UNIT, type Type } from '../core/types';
import { childrenOf } from '../core/walk';
import { invalid } from '../diagnostics/diagnostic';
import { textOf, type Span } from '../diagnostics/source';
import { at, cached } from '../support';

interface State {
  readonly definite: bigint;
  readonly possible: bigint;
}

type Variable = Local | ObjectField;
type Outcomes = readonly [whenTrue: State, whenFalse: State];

/** What a language adds to the rules. */
export interface Rules {
  readonly self?: Local | null;
  readonly blanks?: readonly ObjectField[];
  /** Whether another constructor has seen to them. */
  readonly areAssigned?: boolean;
  /** Whether this argument is a borrow that the call assigns, and does not read. */
  isOutput?(argument: Expression): boolean;
  /** The references that a body, or a `delay` in it, must assign through before it returns. */
  outputsOf?(body: Expression): readonly Local[];
  /** The `delay` that this call runs, if it may use the caller's variables. */
  calledBy?(call: Expression): ExpressionOf<'delay'> | null;
  /** The error, if control must not get to this `absurd`. */
  objectionTo?(node: Expression): string | null;
}

/** A variable, or a field within one. */
interface Part {
  readonly variable: Variable;
  readonly mask: bigint;
}

/** The function in hand: what it must assign, and what holds wherever it has returned so far. */
interface Activation {
  readonly outputs: readonly Local[];
  returned: State;
}

const NOWHERE: State = { definite: -1n, possible: 0n };

function isDead({ definite }: State): boolean {
  return definite < 0n;
}

function join(left: State, right: State): State {
  return { definite: left.definite & right.definite, possible: left.possible | right.possible };
}

function bitsIn(type: Type): number {
  return type.kind === 'data' ? bitsInAll(fieldTypes(type, 0)) : 1;
}

function bitsInAll(types: readonly Type[]): number {
  return types.reduce((sum, type) => sum + bitsIn(type), 0);
}

function ones(count: number): bigint {
  return (1n << BigInt(count)) - 1n;
}

export function checkAssignments(body: Expression, rules: Rules): void {
  new Flow(rules).check(body);
}

class Flow {
  private readonly bits = new Map<Variable, bigint>();
  private readonly exits = new Map<Label, Outcomes>();
  /** Each assignment of a final variable, in order. */
  private readonly finals: { variable: Variable; span: Span }[] = [];
  private readonly blanks: readonly ObjectField[];
  private readonly outputs = new Set<Local>();
  private readonly running = new Set<Expression>();
  private activation: Activation = { outputs: [], returned: NOWHERE };
  private bitCount = 0;

  constructor(private readonly rules: Rules) {
    this.blanks = rules.blanks ?? [];
  }

  check(body: Expression): void {
    const all = this.blanks.reduce((mask, field) => mask | this.track(field), 0n);
    const start = this.rules.areAssigned ? all : 0n;
    this.run(body, body, { definite: start, possible: start });
  }

  /** The state in which a function returns. */
  private run(node: Expression, body: Expression, state: State): State {
    if (this.running.has(node)) return state;
    const caller = this.activation;
    const outputs = this.rules.outputsOf?.(node) ?? [];
    const activation = (this.activation = { outputs, returned: NOWHERE });
    let { definite } = state;
    for (const output of outputs) {
      this.outputs.add(output);
      definite &= ~this.track(output, elementOf(output.type));
    }
    this.running.add(node);
    this.leave(this.after(body, { ...state, definite }), body.span);
    this.running.delete(node);
    this.activation = caller;
    return activation.returned;
  }

  private leave(state: State, span: Span): State {
    for (const variable of [...this.blanks, ...this.activation.outputs]) {
      this.read(this.whole(variable), state, span);
    }
    this.activation.returned = join(this.activation.returned, state);
    return NOWHERE;
  }

  private track(variable: Variable, type: Type = variable.type): bigint {
    return cached(this.bits, variable, () => {
      const first = this.bitCount;
      this.bitCount += bitsIn(type);
      return ones(this.bitCount) - ones(first);
    });
  }

  private whole(variable: Variable): Part {
    return { variable, mask: this.bits.get(variable) ?? 0n };
  }

  private partAt(place: Expression): Part | null {
    if (place.kind === 'local') return this.whole(place.local);
    if (place.kind === 'dereference' && place.pointer.kind === 'local') {
      return this.outputs.has(place.pointer.local) ? this.whole(place.pointer.local) : null;
    }
    const record = place.kind === 'field' && this.partAt(place.base);
    if (!record) return null;
    const before = bitsInAll(fieldTypes(place.base.type, 0).slice(0, place.index));
    const lowest = record.mask & -record.mask;
    return { ...record, mask: (lowest * ones(bitsIn(place.type))) << BigInt(before) };
  }

  private read({ variable, mask }: Part, state: State, span: Span): State {
    if ((state.definite & mask) === mask) return state;
    return invalid(span, `variable \`${variable.name}\` might not have been initialized`);
  }

  private write({ variable, mask }: Part, state: State, span: Span): State {
    if (!('mutable' in variable && (variable.mutable || this.outputs.has(variable)))) {
      if (state.possible & mask) {
        invalid(span, `variable \`${variable.name}\` might already have been assigned`);
      }
      this.finals.push({ variable, span });
    }
    return { definite: state.definite | mask, possible: state.possible | mask };
  }

  private assign(place: Expression, state: State, span: Span): State {
    const part = this.partAt(place);
    return part ? this.write(part, state, span) : this.after(place, state);
  }

  private call(node: ExpressionOf<'invoke'>, state: State): State {
    const outputs = node.args.filter((arg) => this.rules.isOutput?.(arg));
    const inputs = node.args.filter((arg) => !outputs.includes(arg));
    const ready = inputs.reduce((now, arg) => this.after(arg, now), state);
    const callee = this.rules.calledBy?.(node);
    const returned = callee ? this.run(callee, callee.body, ready) : ready;
    return outputs
      .flatMap(childrenOf)
      .reduce(
        (now, place) => this.assign(place, now, place.span),
        isDead(returned) ? ready : returned,
      );
  }

  private after(node: Expression, state: State): State {
    switch (node.kind) {
      case 'local':
      case 'field':
      case 'dereference': {
        const part = this.partAt(node);
        return part ? this.read(part, state, node.span) : this.afterParts(node, state);
      }
      case 'invoke':
        return this.call(node, state);
      case 'delay': {
        // One without a value declares a function, whose callers answer for the variables it uses.
        const isDeclaration = node.type === UNIT;
        this.run(
          node,
          node.body,
          isDeclaration ? { ...state, definite: ones(this.bitCount) } : state,
        );
        return state;
      }
      case 'let': {
        const bit = this.track(node.local);
        const fresh = { definite: state.definite & ~bit, possible: state.possible & ~bit };
        if (!node.value) return fresh;
        const { definite, possible } = this.after(node.value, fresh);
        return { definite: definite | bit, possible };
      }
      case 'assign':
        return this.assign(node.target, this.after(node.value, state), node.span);
      case 'member': {
        const ready = this.afterParts(node, state);
        if (!this.isOwn(node)) return ready;
        return node.value
          ? this.write(this.whole(node.field), ready, node.span)
          : this.read(this.whole(node.field), ready, node.span);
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
        return this.leave(this.after(node.value, state), node.span);
      case 'throw':
      case 'absurd': {
        const objection = this.rules.objectionTo?.(node);
        if (objection && !isDead(state)) invalid(node.span, objection);
        this.afterParts(node, state);
        return NOWHERE;
      }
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
      const exits = this.exits.get(node.label) ?? [NOWHERE, NOWHERE];
      this.exits.delete(node.label);
      return joinOutcomes(ends, exits);
    }
    const end = this.after(node, state);
    return [end, end];
  }

  /** One turn shows enough: if it may assign a final variable from outside, a second would again. */
  private loop(node: ExpressionOf<'loop'>, state: State): State {
    const outside = ones(this.bitCount);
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
    if (!this.blanks.includes(field)) return false;
    const receiver =
      object?.kind === 'cast' && object.context === 'receiver' ? object.value : object;
    if (!receiver) return textOf(span) === field.name;
    return receiver.kind === 'local' && receiver.local === this.rules.self;
  }
}

function joinOutcomes(left: Outcomes, right: Outcomes): Outcomes {
  return [join(left[0], right[0]), join(left[1], right[1])];
}
