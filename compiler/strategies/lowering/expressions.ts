/**
 * Lowers one instance from Core to LIR, with every type closed and every value unboxed.
 *
 * An expression is lowered in one of four ways:
 * - `place`: to the location that it names, which may then be borrowed or assigned;
 * - `value`: to a location that keeps its value whatever is evaluated next;
 * - `into`: into a given location, which nothing reads until it is complete;
 * - `require`: as a condition, to branches.
 *
 * A value that its layout does not pass in a register is passed by address, and returned through an
 * address that goes first. A callee copies an argument before changing it. Values of
 * size zero are not passed at all.
 */
import type { Target } from '../../core/closed-world';
import type { FunctionDeclaration } from '../../core/declarations';
import { evaluateConstant, scalarOf } from '../../core/evaluate';
import type { Body, Expression, ExpressionOf, Label, Local } from '../../core/expressions';
import { elementOf, isUnsized, NEVER, SIZE, TEXT } from '../../core/types';
import { borrowedLocals, descendantsOf, isPlace, owningLocal, somePattern } from '../../core/walk';
import { Diagnostic } from '../../diagnostics/diagnostic';
import type { Span } from '../../diagnostics/source';
import type * as lir from '../../lir/lir';
import { sideTable } from '../../side-table';
import { at, cached, present } from '../../support';
import { arithmetic } from './arithmetic';
import { constant, isAddress, NOWHERE, offsetBy, word, type Code, type Location } from './builder';
import { Frame, type Unit } from './frame';
import type { Links, Reach } from './linkage';
import type { Dispatched } from './objects/dispatch';
import { ObjectLowering } from './objects/expressions';
import { Matcher } from './patterns';
import { lowerPointerForm } from './pointers';
import { lowerPrimitive } from './primitives';
import { WordLowering } from './words/expressions';

/** One body, lowered without regard to any other: an object file, before linking. */
export interface LoweredBody extends Links {
  /** A datum is an index into `data`. */
  readonly code: Code;
  readonly data: readonly lir.Datum[];
  /** Those that it calls through a block. */
  readonly methods: readonly FunctionDeclaration[];
  /** The objects that it makes, and its virtual calls. */
  readonly dispatches: readonly Dispatched[];
  /** Each `cast`, `boxing` and `invoke` that gets code, after those among its operands. */
  readonly sites: readonly Expression[];
  readonly largestValue: number;
}

const borrowedByBody = sideTable<Body, ReadonlySet<Local>>();

export function lowerBody(target: Target, unit: Unit): LoweredBody {
  const body = present(target.function.body(), 'body');
  const borrowed = cached(borrowedByBody, body, () => borrowedLocals(body.value));
  return new Lowering(target, unit, borrowed).lower(body);
}

class Lowering extends Frame {
  private readonly exits = new Map<Label | null, { to: Location; block: number }>();
  private readonly onObjects = this.unit.objects && new ObjectLowering(this);
  private readonly onWords: WordLowering = new WordLowering(this);

  lower(body: Body): LoweredBody {
    const { code, links } = this;
    const layout = this.layout(body.value.type);
    const resultPointer = layout.passed || layout.size === 0 ? [] : [code.register('i64')];
    const result = resultPointer[0] ? code.target(resultPointer[0]) : code.temporary(layout);
    const received = body.parameters.map((parameter) => this.receive(parameter));
    const parameters = [...resultPointer, ...received.filter((one) => one !== null)];
    if (links.dictionary) parameters.push(links.dictionary);

    this.labelled(null, body.value, result);
    code.end({ kind: 'return', value: layout.passed && code.pack(result, layout) });

    const { emitted, mentioned } = code.reach();
    const isEmitted = (block: number): boolean => at(emitted, block);
    const reachOf = (blocks: readonly number[]): Reach => {
      if (blocks.some(isEmitted)) return 'emitted';
      return blocks.some((block) => mentioned[block]) ? 'mentioned' : 'unreachable';
    };
    const { sites = [], dispatches = [] } = this.onObjects?.notes ?? {};
    const { calls, globals, slots, slotCalls, routes } = links.finish(reachOf);
    return {
      calls,
      globals,
      slots,
      slotCalls,
      routes,
      code: code.finish(emitted, { parameters, result: layout.passed }),
      data: this.data.items,
      methods: this.onWords.methods,
      dispatches: dispatches.filter(({ block }) => isEmitted(block)),
      sites: sites.filter(({ block }) => isEmitted(block)).map(({ node }) => node),
      largestValue: this.largestValue,
    };
  }

  private receive(parameter: Local): lir.Parameter | null {
    const layout = this.layout(parameter.type);
    if (layout.size === 0) return null;
    const register = this.code.register(layout.passed ?? 'i64');
    const passed = this.code.unpack(register, layout);
    const needsCopy = isAddress(passed)
      ? parameter.mutable && !layout.passed
      : this.borrowed.has(parameter);
    if (needsCopy) this.code.move(this.local(parameter), passed, layout);
    else this.locals.set(parameter, passed);
    const ownBytes = layout.passed ? this.borrowedBytes(parameter) : layout.size;
    if (ownBytes === 0) return register;
    return { kind: 'register', type: register.type, id: register.id, ownBytes };
  }

  /** The prelude uses references as raw pointers, so its own promise nothing. */
  private borrowedBytes({ type }: Local): number {
    if (!this.unit.program.hasExclusiveBorrows || this.target.function.origin !== 'program') {
      return 0;
    }
    const closed = this.close(type);
    return closed.kind === 'reference' ? this.unit.layouts.of(closed.args[0]).size : 0;
  }

  private place(node: Expression): Location {
    switch (node.kind) {
      case 'local':
        return this.local(node.local);
      case 'field':
        return this.field(this.place(node.base), node.base.type, 0, node.index);
      case 'dereference':
        return this.dereference(this.value(node.pointer), node.type);
      case 'index':
        return this.index(node);
      case 'word':
        return this.onWords.place(node);
      case 'member':
      case 'element':
        return node.value ? this.fresh(node) : present(this.onObjects, 'objects').place(node);
      default:
        return this.fresh(node);
    }
  }

  value(node: Expression): Location {
    if (node.kind === 'literal') return constant(this.scalarType(node.type), node.value);
    if (node.kind === 'primitive') {
      const [outer, span] = [this.links.node, this.code.span];
      this.enter(node);
      const result = this.primitive(node);
      this.leave(outer, span);
      return result;
    }
    const isStable = owningLocal(node)?.mutable === false;
    if (!isStable) return this.fresh(node);
    const { scalar } = this.layout(node.type);
    return scalar ? this.code.load(this.place(node), scalar) : this.place(node);
  }

  /** A reference to an object is the same whatever its type. No other operand is. */
  private primitive(node: ExpressionOf<'primitive'>): Location {
    const isOpaque = ({ type }: Expression): boolean => this.close(type).kind === 'standIn';
    if (this.links.dictionary && !this.onObjects && [node, ...node.args].some(isOpaque)) {
      const to = this.code.temporary(this.layout(node.type));
      this.delegate(node, node.args, to);
      return to;
    }
    const args = node.args.map((arg) => this.value(arg));
    return lowerPrimitive(this, node, args);
  }

  private fresh(node: Expression): Location {
    const layout = this.layout(node.type);
    if (layout.scalar && isPlace(node)) {
      const place = this.place(node);
      return isAddress(place) ? this.code.load(place, layout.scalar) : this.code.copy(place);
    }
    const to = this.code.temporary(layout);
    this.into(node, to);
    return to;
  }

  into(node: Expression, to: Location): void {
    const [outer, span] = [this.links.node, this.code.span];
    this.enter(node);
    this.compute(node, to);
    this.leave(outer, span);
  }

  /** Until it is left, what is written is put down to this node; and to its line, if it has one. */
  private enter(node: Expression): void {
    const { span } = node;
    this.links.node = node;
    if (span.source.text) this.code.span = span;
  }

  private leave(outer: Expression | null, span: Span | undefined): void {
    this.links.node = outer;
    this.code.span = span;
  }

  private compute(node: Expression, to: Location): void {
    const { code } = this;
    switch (node.kind) {
      case 'literal':
      case 'primitive':
        return code.move(to, this.value(node), this.layout(node.type));
      case 'local':
      case 'field':
      case 'index':
      case 'dereference':
      case 'word':
        return code.move(to, this.place(node), this.layout(node.type));
      case 'text':
        return this.storeText(to, node.value);
      case 'valueOf':
      case 'measure':
        return this.constant(node, to);
      case 'borrow': {
        if (node.forever && this.varies(node)) return this.delegate(node, [], to);
        const place = node.forever ? this.lasting(node.place) : this.place(node.place);
        // The value of a constant can be a slice reference that borrows a whole array.
        return isUnsized(elementOf(this.close(node.type)))
          ? this.storeSlice(to, this.elements(place, node.place.type))
          : this.storeBorrow(to, place, node.place.type);
      }
      case 'construct':
        return this.construct(node, to);
      case 'array':
        return node.elements.forEach((element, index) => {
          this.into(element, offsetBy(code.inMemory(to), index * this.layout(element.type).size));
        });
      case 'repeat':
        return this.repeat(node, to);
      case 'call':
        if (node.callee.isConstant) return this.constant(node, to);
        return this.call(node, this.argumentsOf(node.args), node.type, to);
      case 'let':
        if (!node.value) return;
        this.into(node.value, this.local(node.local));
        return this.onObjects?.noteBinding(node.local, node.value);
      case 'assign':
        return this.assign(node);
      case 'sequence':
        for (const effect of node.effects) this.fresh(effect);
        return this.into(node.result, to);
      case 'logical': {
        const store = (truth: number) => (): void => code.store(to, constant('i8', truth));
        return this.choose(node, store(1), store(0));
      }
      case 'if':
        return this.choose(
          node.condition,
          () => this.into(node.ifTrue, to),
          () => this.into(node.ifFalse, to),
        );
      case 'match':
        return this.match(node, to);
      case 'decided':
        return this.into(node.value, to);
      case 'loop': {
        const start = code.newBlock();
        code.jump(start, start);
        this.fresh(node.body);
        return code.jump(start, code.newBlock());
      }
      case 'labelled':
        return this.labelled(node.label, node.body, to);
      case 'exit':
      case 'return': {
        const exit = present(this.exits.get(node.kind === 'exit' ? node.label : null), 'label');
        this.into(node.value, exit.to);
        return code.jump(exit.block, code.newBlock());
      }
      case 'absurd':
        this.into(node.value, NOWHERE);
        return code.endUnreachable();
      case 'block':
      case 'static':
      case 'code':
      case 'callCode':
      case 'tailCall':
        return this.onWords.into(node, to);
      case 'pointerTo':
      case 'callPointer':
      case 'pack':
      case 'callSlot':
        return lowerPointerForm(this, node, to);
      case 'lambda':
      case 'apply':
      case 'delay':
      case 'ready':
      case 'force':
      case 'global':
      case 'define':
        throw new Error(`internal error: a ${node.kind} is left for lowering`);
      default:
        return present(this.onObjects, 'objects').into(node, to);
    }
  }

  /** Carries on where the condition holds, and goes to `otherwise` where it does not. */
  private require(condition: Expression, otherwise: number): void {
    const { code } = this;
    if (condition.kind === 'decided' && !this.varies(condition)) {
      code.requireDecided(scalarOf(this.evaluate(condition.value)) === 1n, otherwise);
    } else if (condition.kind === 'primitive' && condition.operator === 'not') {
      const holds = code.newBlock();
      this.require(at(condition.args, 0), holds);
      code.jump(otherwise, holds);
    } else if (condition.kind === 'sequence') {
      for (const effect of condition.effects) this.fresh(effect);
      this.require(condition.result, otherwise);
    } else if (condition.kind === 'if') {
      const arm = (part: Expression) => (): void => this.require(part, otherwise);
      this.choose(condition.condition, arm(condition.ifTrue), arm(condition.ifFalse));
    } else if (condition.kind !== 'logical') {
      code.require(this.operand(condition), otherwise);
    } else if (condition.operator === 'and') {
      this.require(condition.left, otherwise);
      this.require(condition.right, otherwise);
    } else {
      const second = (): void => this.require(condition.right, otherwise);
      this.choose(condition.left, () => undefined, second);
    }
  }

  private choose(condition: Expression, ifTrue: () => void, ifFalse: () => void): void {
    const [otherwise, end] = [this.code.newBlock(), this.code.newBlock()];
    this.require(condition, otherwise);
    ifTrue();
    this.code.jump(end, otherwise);
    ifFalse();
    this.code.jump(end, end);
  }

  private labelled(label: Label | null, body: Expression, to: Location): void {
    const block = this.code.newBlock();
    this.exits.set(label, { to, block });
    this.into(body, to);
    this.code.jump(block, block);
  }

  private match({ subject, arms }: ExpressionOf<'match'>, to: Location): void {
    const { code } = this;
    const isDecided = subject.kind === 'decided' && !this.varies(subject);
    const location = isDecided ? this.value(this.evaluate(subject.value)) : this.place(subject);
    const end = code.newBlock();
    for (const [index, { pattern, guard, body }] of arms.entries()) {
      const cannotFail =
        index === arms.length - 1 && !somePattern(pattern, ({ kind }) => kind === 'or');
      const next = code.newBlock();
      const matcher = new Matcher(this, { hasGuard: guard !== null, isDecided, cannotFail });
      const retry = matcher.test(pattern, location, next);
      if (guard) this.require(guard, retry);
      this.into(body, to);
      code.jump(end, next);
    }
    code.endUnreachable();
    code.jump(end, end);
  }

  /** Whether this constant expression may have another value in each instantiation of the body. */
  private varies(root: Expression): boolean {
    if (!this.links.dictionary) return false;
    return descendantsOf(root).some((node) => {
      if (node.kind === 'measure') return this.links.varies(node.argument);
      return node.kind === 'call' && node.typeArgs.some((type) => this.links.varies(type));
    });
  }

  private constant(node: Expression, to: Location): void {
    if (this.varies(node)) this.delegate(node, [], to);
    else this.into(this.evaluate(node), to);
  }

  private evaluate(node: Expression): Expression {
    return evaluateConstant(node, this.unit.world, this.close);
  }

  /** A value that cannot be computed now is left to stop the program when it is reached. */
  private lasting(node: Expression): Location {
    try {
      return this.data.value(this.evaluate(node), this);
    } catch (error) {
      if (node.kind !== 'call' && error instanceof Diagnostic && error.kind === 'invalid') {
        return this.place(node);
      }
      throw error;
    }
  }

  private construct(node: ExpressionOf<'construct'>, to: Location): void {
    const type = this.close(node.type);
    const { tag } = this.layout(type);
    node.fields.forEach((field, index) => {
      this.into(field, this.field(to, type, node.variant, index));
    });
    if (tag && type.kind === 'data') {
      this.code.store(to, constant(tag.type, at(type.data.variants(), node.variant).tag));
    }
  }

  private repeat(node: ExpressionOf<'repeat'>, to: Location): void {
    const { code } = this;
    const layout = this.layout(node.element.type);
    const element = this.value(node.element);
    if (this.layout(node.type).size === 0) return;
    const { first, count } = this.elements(to, node.type);
    const index = code.copy(word(0));
    const [start, end] = [code.newBlock(), code.newBlock()];
    code.jump(start, start);
    code.require(code.compare('lt', index, count), end);
    code.move(code.element(first, index, layout.size), element, layout);
    code.store(index, code.binary('add', index, word(1)));
    code.jump(start, end);
  }

  private index(node: ExpressionOf<'index'>): Location {
    const { code } = this;
    const { first, count } = this.elements(this.place(node.base), node.base.type);
    const index = this.operand(node.index);
    code.stopIf(code.compare('ge', index, count), () => {
      const { program } = this.unit;
      const heading = code.temporary(this.layout(TEXT));
      this.storeText(heading, program.faultHeading(node.span));
      const call = { callee: present(program.indexFault, 'fault'), typeArgs: [], span: node.span };
      const args = [index, count].map((value) => ({ value, type: SIZE }));
      this.call(call, [...args, { value: heading, type: TEXT }], NEVER, NOWHERE);
    });
    return code.element(first, index, this.layout(node.type).size);
  }

  private assign({ operator, target, value, span }: ExpressionOf<'assign'>): void {
    const { code } = this;
    const layout = this.layout(target.type);
    if (!operator) {
      const result = this.value(value);
      return code.move(this.place(target), result, layout);
    }
    const right = this.operand(value);
    const place = this.place(target);
    const left = code.load(place, this.scalarType(target.type));
    code.store(place, arithmetic({ frame: this, type: target.type, span }, operator, left, right));
  }
}
