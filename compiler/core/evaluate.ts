/**
 * Evaluates constants during compilation. A value is itself an expression, made only of literals,
 * text, constructors, arrays and borrows of values, so the result goes straight back into Core.
 * Values are never changed in place: a constant may assign only to a whole local.
 */
import { invalid, unsupported } from '../diagnostics/diagnostic';
import { at, present, zip } from '../support';
import type { ClosedWorld, Target } from './closed-world';
import type { Expression, ExpressionOf, Label, Local, Pattern } from './expressions';
import { foldScalars } from './fold';
import { BOOL, UNIT, type AppliedType, type Type } from './types';

const MAX_CALL_DEPTH = 128;
const MAX_ARRAY_LENGTH = 2 ** 20;

/** Unwinds to a label, or without one to the caller. */
class Jump extends Error {
  constructor(
    readonly label: Label | null,
    readonly value: Expression,
  ) {
    super('jump');
  }
}

export function evaluateConstant(
  node: Expression,
  world: ClosedWorld,
  close: (type: Type) => AppliedType,
): Expression {
  return new Frame(world, close, 0).evaluate(node);
}

export function scalarOf(value: Expression): bigint | number {
  if (value.kind !== 'literal') throw new Error(`internal error: a ${value.kind} is no scalar`);
  return value.value;
}

class Frame {
  private readonly locals = new Map<Local, Expression>();

  constructor(
    private readonly world: ClosedWorld,
    private readonly close: (type: Type) => AppliedType,
    private readonly depth: number,
  ) {}

  evaluate(node: Expression): Expression {
    const { span } = node;
    const type = this.close(node.type);
    const unit: Expression = { kind: 'construct', variant: 0, fields: [], type: UNIT, span };
    switch (node.kind) {
      case 'literal':
      case 'text':
        return { ...node, type };
      case 'valueOf':
        return { kind: 'literal', value: valueOf(this.close(node.argument)), type, span };
      case 'measure':
        return {
          kind: 'literal',
          value: node.measure.of(this.close(node.argument), this.world, span),
          type,
          span,
        };
      case 'local':
        return present(this.locals.get(node.local), node.local.name);
      case 'field':
        return at(partsOf(this.evaluate(node.base)), node.index);
      case 'index': {
        const elements = partsOf(this.evaluate(node.base));
        const index = Number(scalarOf(this.evaluate(node.index)));
        return elements[index] ?? invalid(span, 'this constant uses an index out of bounds');
      }
      case 'dereference':
        return targetOf(this.evaluate(node.pointer));
      case 'borrow':
        if (type.kind === 'reference' && type.mutable) unsupported(span, '`&mut` in a constant');
        return borrowOf(this.evaluate(node.place), type);
      case 'construct':
        return { ...node, fields: this.each(node.fields), type };
      case 'array':
        return { ...node, elements: this.each(node.elements), type };
      case 'repeat': {
        const length = Number(valueOf(at(type.args, 1)));
        if (length > MAX_ARRAY_LENGTH) unsupported(span, 'a constant array of this length');
        const elements = new Array<Expression>(length).fill(this.evaluate(node.element));
        return { kind: 'array', elements, type, span };
      }
      case 'primitive':
        return applyPrimitive({ ...node, args: this.each(node.args), type });
      case 'call':
        return this.call(node, this.world.targetOf(node.callee, node.typeArgs.map(this.close)));
      case 'let':
        if (node.value) this.locals.set(node.local, this.evaluate(node.value));
        return unit;
      case 'assign':
        this.assign(node);
        return unit;
      case 'sequence':
        this.each(node.effects);
        return this.evaluate(node.result);
      case 'logical': {
        const left = this.holds(node.left);
        if (left === (node.operator === 'and')) return this.evaluate(node.right);
        return { kind: 'literal', value: BigInt(left), type: BOOL, span };
      }
      case 'if':
        return this.evaluate(this.holds(node.condition) ? node.ifTrue : node.ifFalse);
      case 'match': {
        const subject = this.evaluate(node.subject);
        const arm = node.arms.find(
          ({ pattern, guard }) => this.matches(pattern, subject) && (!guard || this.holds(guard)),
        );
        return this.evaluate(present(arm, 'matching arm').body);
      }
      case 'decided':
      case 'absurd':
        return this.evaluate(node.value);
      case 'loop':
        for (;;) this.evaluate(node.body);
      case 'labelled':
        return this.until(node.label, node.body);
      case 'exit':
        throw new Jump(node.label, this.evaluate(node.value));
      case 'return':
        throw new Jump(null, this.evaluate(node.value));
      default:
        return unsupported(span, 'an object in a constant');
    }
  }

  private each(nodes: readonly Expression[]): Expression[] {
    return nodes.map((node) => this.evaluate(node));
  }

  private holds(condition: Expression): boolean {
    return scalarOf(this.evaluate(condition)) === 1n;
  }

  private until(label: Label | null, body: Expression): Expression {
    try {
      return this.evaluate(body);
    } catch (thrown) {
      if (thrown instanceof Jump && thrown.label === label) return thrown.value;
      throw thrown;
    }
  }

  private call(node: ExpressionOf<'call'>, target: Target): Expression {
    if (this.depth === MAX_CALL_DEPTH) {
      invalid(node.span, `this constant depends on itself, or is ${MAX_CALL_DEPTH} calls deep`);
    }
    const body = present(target.function.body(), 'body');
    const frame = new Frame(this.world, this.world.closerFor(target), this.depth + 1);
    for (const [local, arg] of zip(body.parameters, this.each(node.args))) {
      frame.locals.set(local, arg);
    }
    return frame.until(null, body.value);
  }

  private assign({ operator, target, value, span }: ExpressionOf<'assign'>): void {
    if (target.kind !== 'local') unsupported(span, 'assigning to part of a value in a constant');
    const result: Expression = operator
      ? { kind: 'primitive', operator, args: [target, value], type: target.type, span }
      : value;
    this.locals.set(target.local, this.evaluate(result));
  }

  private matches(pattern: Pattern, value: Expression): boolean {
    switch (pattern.kind) {
      case 'any':
        return true;
      case 'bind': {
        const type = this.close(pattern.local.type);
        this.locals.set(pattern.local, pattern.byReference ? borrowOf(value, type) : value);
        return this.matches(pattern.inner, value);
      }
      case 'range':
        return pattern.low <= scalarOf(value) && scalarOf(value) <= pattern.high;
      case 'construct':
        return (
          value.kind === 'construct' &&
          value.variant === pattern.variant &&
          zip(pattern.fields, value.fields).every(([field, part]) => this.matches(field, part))
        );
      case 'dereference':
        return this.matches(pattern.inner, targetOf(value));
      case 'or':
        return pattern.alternatives.some((alternative) => this.matches(alternative, value));
      case 'text':
      case 'elements':
        return unsupported(value.span, 'matching a string or a slice in a constant');
    }
  }
}

export function valueOf(argument: Type): bigint {
  if (argument.kind !== 'value') throw new Error(`internal error: a ${argument.kind} is no value`);
  return argument.value;
}

function partsOf(value: Expression): readonly Expression[] {
  if (value.kind === 'construct') return value.fields;
  if (value.kind === 'array') return value.elements;
  return unsupported(value.span, 'taking this value apart in a constant');
}

/** Text stands both for a `str` and for the reference to it. A slice is its array. */
function targetOf(pointer: Expression): Expression {
  return pointer.kind === 'borrow' ? pointer.place : pointer;
}

function borrowOf(place: Expression, type: AppliedType): Expression {
  if (type.kind === 'reference' && type.args[0].kind === 'str') return place;
  return { kind: 'borrow', place, forever: true, type, span: place.span };
}

function applyPrimitive(node: ExpressionOf<'primitive'>): Expression {
  const { operator, args, type, span } = node;
  const literal = (value: bigint | number): Expression => ({ kind: 'literal', value, type, span });
  const [first] = args;
  if (first?.kind === 'borrow' && first.place.kind === 'array') {
    if (operator === 'sliceLength') return literal(BigInt(first.place.elements.length));
    if (operator === 'makeSlice' || operator === 'reinterpret') return { ...first, type };
  }
  if (operator === 'sliceLength' && first?.kind === 'text') {
    return literal(BigInt(new TextEncoder().encode(first.value).length));
  }
  if (operator === 'tagOf' && first?.kind === 'construct' && first.type.kind === 'data') {
    return literal(at(first.type.data.variants(), first.variant).tag);
  }
  const result = args.every((arg) => arg.kind === 'literal')
    ? foldScalars(operator, args.map(scalarOf), type)
    : 'unknown';
  if (result === 'unknown') unsupported(span, 'this operation in a constant');
  if (result === 'fault') invalid(span, 'this constant overflows, or divides by zero');
  return literal(result);
}
