/**
 * Translates one body, once and for all its type arguments. What is left has no type but scalars and
 * words, no pattern, and no evidence.
 */
import { after, declare, literal } from '../../../core/build';
import type { Body, Expression, ExpressionOf, Local } from '../../../core/expressions';
import { isScalar, UNIT, WORD, type Type } from '../../../core/types';
import { isPlace, mapChildren, somePattern } from '../../../core/walk';
import { at, present } from '../../../support';
import { blockOf, localOf, use } from '../../words/build';
import { assign, firstOf, numberAs, pinned, type Branch } from '../build';
import { calleeOf } from '../evidence/callees';
import { call } from '../evidence/calls';
import { lengthOf, type Demand } from '../evidence/demands';
import { callPointer, callSlot, pack, pointerTo } from '../evidence/pointers';
import type { Scope } from '../evidence/scope';
import { shown, shownAsCall } from '../notation';
import { heldType } from '../values/boxes';
import { classOf, constArgumentsOf, nameOf } from '../values/classes';
import { isMutable, referenceTo } from '../values/references';
import { arrayOf, newArray, repeat } from '../values/routines';
import { Frame } from './frame';
import { intrinsic } from './intrinsics';
import { anyOf, Matcher, truthOf } from './patterns';
import { borrow, read, type Place } from './places';

/** `implicits` are the parameters that stand for the scope's givens. */
export function translateBody(source: Body, scope: Scope, implicits: readonly Local[]): Body {
  const { parameters, value } = new Translation(scope, source).body(source);
  return { parameters: [...implicits, ...parameters], value: scope.enclose(value) };
}

class Translation extends Frame {
  body({ parameters, value }: Body): Body {
    const effects: Expression[] = [];
    const received = parameters.map((source) => {
      const type = heldType(source.type);
      if (this.local(source).type === type) return this.local(source);
      const bare = localOf(source.name, type);
      effects.push(this.declare(source, use(bare)));
      return bare;
    });
    return { parameters: received, value: after(effects, this.value(value)) };
  }

  protected value(node: Expression): Expression {
    const result = this.translate(node);
    return result.span === node.span ? result : { ...result, span: node.span };
  }

  private values(nodes: readonly Expression[]): Expression[] {
    return nodes.map((node) => this.value(node));
  }

  private word(node: Expression): Expression {
    return this.scope.word(this.value(node));
  }

  private translate(node: Expression): Expression {
    const { scope } = this;
    const { type, span } = node;
    switch (node.kind) {
      case 'literal':
        return node;
      case 'text':
        return scope.unit.textFor(node.value);
      case 'valueOf':
        return this.number({ measure: null, argument: node.argument, type, span });
      case 'measure':
        return this.number(node);
      case 'local':
      case 'field':
      case 'index':
      case 'dereference':
        return this.at(node, false, (place) => read(place, type, scope));
      case 'borrow':
        if (node.forever) return this.borrowForever(node.place);
        return this.at(node.place, isMutable(type), (one) => borrow(one, isMutable(type), scope));
      case 'construct':
        return this.construct(node);
      case 'array':
        return arrayOf(node.elements.map((element) => this.word(element)));
      case 'repeat':
        return repeat(this.word(node.element), this.length(type, node));
      case 'primitive':
        return this.primitive(node);
      case 'call':
        return this.constant(node) ?? call(scope, calleeOf(node), this.values(node.args), node);
      case 'let':
        return this.let(node);
      case 'assign':
        return this.assign(node);
      case 'match':
        return this.at(node.subject, true, (subject) => this.match(node, subject));
      case 'decided':
        return this.value(node.value);
      case 'pointerTo':
        return pointerTo(scope, node);
      case 'callPointer':
        return callPointer(scope, node, this.value(node.pointer), this.values(node.args));
      case 'pack':
        return pack(scope, node, this.value(node.pointer));
      case 'callSlot':
        return callSlot(scope, node, this.value(node.object), this.values(node.args));
      case 'sequence':
      case 'logical':
      case 'if':
      case 'loop':
      case 'labelled':
      case 'exit':
      case 'return':
      case 'absurd':
        return { ...mapChildren(node, (child) => this.value(child)), type: heldType(type) };
      default:
        throw new Error(`internal error: a ${node.kind} cannot be boxed`);
    }
  }

  private at(node: Expression, isChanged: boolean, use: (place: Place) => Expression): Expression {
    const effects: Expression[] = [];
    const result = use(this.place(node, effects, isChanged));
    return after(effects, { ...result, span: node.span });
  }

  private number(demand: Demand): Expression {
    const known = this.scope.known(demand);
    if (known !== null) return literal(known, demand.type, demand.span);
    return this.scope.as(demand.type, this.scope.boxFor(demand).value);
  }

  private length(array: Type, { span }: Expression): Expression {
    return numberAs(WORD, this.number(present(lengthOf(array, span), 'array')));
  }

  /** Nothing is ever freed, so a slot on the heap lasts for ever. */
  private borrowForever(node: Expression): Expression {
    const slot = this.scope.unit.constantSlotFor(node);
    const word = slot ?? this.word(node);
    return shown(referenceTo(slot ?? blockOf([word]), false), (print) => `&${print(word)}`);
  }

  private constant(node: ExpressionOf<'call'>): Expression | null {
    const value = this.scope.unit.evaluate(node);
    if (value?.kind === 'literal') return value;
    const isInSlot = this.scope.unit.constantSlotFor(node) !== null;
    return isInSlot ? this.at(node, false, (place) => read(place, node.type, this.scope)) : null;
  }

  private construct(node: ExpressionOf<'construct'>): Expression {
    const { type, variant, span } = node;
    if (type.kind === 'variable' || heldType(type) === UNIT) return node;
    const { address, bare } = classOf(type, variant);
    const boxes = constArgumentsOf(type).map(
      (one) => this.scope.boxFor({ ...one, measure: null, span }).value,
    );
    const slots = [...boxes, ...node.fields.map((field) => this.word(field))];
    if (slots.length === 0) return bare();
    const name = type.kind === 'tuple' ? '' : nameOf(type, variant);
    return shownAsCall(blockOf([address, ...slots]), name, slots);
  }

  private primitive(node: ExpressionOf<'primitive'>): Expression {
    const isOnScalars = node.args.every((arg) => isScalar(arg.type));
    if (isOnScalars && heldType(node.type) !== WORD) {
      return { ...node, args: this.values(node.args) };
    }
    // None keeps or changes a block that it is given, so none needs a copy.
    const operand = (arg: Expression): Expression =>
      isPlace(arg) && !isScalar(arg.type)
        ? this.at(arg, false, ({ path }) => path)
        : this.value(arg);
    return intrinsic(node, node.args.map(operand));
  }

  private let(node: ExpressionOf<'let'>): Expression {
    const { local, value, span } = node;
    if (value) return this.declare(local, this.value(value));
    // A prelude may fill an array one element at a time.
    const block = local.type.kind === 'array' ? newArray(this.length(local.type, node)) : null;
    return declare(this.local(local), block, span);
  }

  private assign(node: ExpressionOf<'assign'>): Expression {
    const { scope } = this;
    const { operator, target, span } = node;
    const [first, effects]: [Expression[], Expression[]] = [[], []];
    const { path } = this.place(target, effects, true);
    const bare = this.value(node.value);
    const isPlain = effects.length === 0 && (!operator || path.type !== WORD);
    const value = isPlain ? bare : pinned(bare, 'value', first);
    if (path.type !== WORD) return after([...first, ...effects], { ...node, target: path, value });

    const { type } = target;
    const result: Expression = operator
      ? { kind: 'primitive', operator, args: [scope.as(type, path), value], type, span }
      : value;
    return after([...first, ...effects], { ...assign(path, scope.word(result)), span });
  }

  private match(node: ExpressionOf<'match'>, subject: Place): Expression {
    const { span } = node;
    const declare = (local: Local, value: Expression): Expression => ({
      ...this.declare(local, value),
      span,
    });
    const branches = node.arms.map(({ pattern, guard, body }, index): Branch => {
      const cases = new Matcher(this.scope, declare, span, guard !== null).cases(pattern, subject);
      if (guard) {
        return { condition: anyOf(cases, this.value(guard), span), body: this.value(body) };
      }

      // The last arm matches whatever gets to it, but its alternatives must still find their bindings.
      const { tests, bindings } = at(cases, 0);
      const isLast = index === node.arms.length - 1;
      const isTested = isLast
        ? somePattern(pattern, ({ kind }) => kind === 'or')
        : tests.length > 0;
      return {
        condition: isTested ? truthOf(span, tests) : null,
        body: after(bindings, this.value(body)),
      };
    });
    return firstOf(branches, heldType(node.type));
  }
}
