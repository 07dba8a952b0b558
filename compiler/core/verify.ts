/**
 * Checks that a body is well typed, and that each piece of evidence proves what its call needs.
 * It works at closed type arguments, where types are equal only if they are identical. To check a
 * generic body once and for all, each variable is closed by a type that equals no other.
 *
 * Objects are checked once they are erased, and as the JVM checks them: a subtype will do, and
 * where an interface is declared, so will any reference.
 */
import { positionOf } from '../diagnostics/source';
import { at, cached, present, zip } from '../support';
import type { ClosedWorld, Target } from './closed-world';
import type { ClosureForm } from './closure-expressions';
import {
  mapConstraint,
  type Constraint,
  type Evidence,
  type FunctionDeclaration,
} from './declarations';
import { INTRINSICS, type Expression, type Label, type Pattern } from './expressions';
import type { ObjectForm } from './object-expressions';
import type { Mention, PointerForm } from './pointer-expressions';
import { printConstraint, printType } from './print-types';
import { erasureOf, isErasedSubtype, isObjectLike, rawType } from './subtyping';
import {
  BOOL,
  elementOf,
  functionPointer,
  functionType,
  NEVER,
  SIZE,
  substitution,
  TEXT,
  thunkOf,
  UNIT,
  valueArgument,
  WORD,
  type AppliedType,
  type DynamicType,
  type Type,
  type TypeVariable,
} from './types';
import { childrenOf, subpatternsOf } from './walk';

const SAME_TYPE_THROUGHOUT = ['add', 'sub', 'mul', 'div', 'rem', 'and', 'or', 'xor', 'neg', 'not'];
const COMPARISONS = ['eq', 'ne', 'lt', 'le', 'gt', 'ge'];
const CLOSURES = ['lambda', 'delay', 'define'];
const ARITIES: Readonly<Record<string, number>> = INTRINSICS;

export function verifyBody(target: Target, world: ClosedWorld): void {
  new Verifier(target, world).verify();
}

/** For a body without projections, which no made-up type could resolve. */
export function verifyGenericBody(declaration: FunctionDeclaration, world: ClosedWorld): void {
  const typeArgs = opaqueTypes(declaration, 0).map(world.closer(new Map()));
  verifyBody({ function: declaration, typeArgs }, world);
}

function opaqueTypes(declaration: FunctionDeclaration, firstNumber: number): Type[] {
  const { typeParameters } = declaration.signature();
  return typeParameters.map(({ name }, index) =>
    valueArgument(0n, `${name}#${firstNumber + index}`),
  );
}

function isAssignable(type: Type, declared: Type): boolean {
  if (type.kind === 'objectArray' && declared.kind === 'objectArray') {
    return isAssignable(type.args[0], declared.args[0]);
  }
  if (declared.kind === 'object' && declared.class.isInterface) return isObjectLike(type);
  return isErasedSubtype(type, declared);
}

class Verifier {
  private readonly close: (type: Type) => AppliedType;
  /** Those of local functions join the target's. */
  private readonly bindings: Map<TypeVariable, Type>;
  private labels = new Map<Label, Type>();

  constructor(
    private readonly target: Target,
    private readonly world: ClosedWorld,
  ) {
    this.bindings = new Map(zip(target.function.signature().typeParameters, target.typeArgs));
    this.close = world.closer(this.bindings);
  }

  verify(declaration: FunctionDeclaration = this.target.function): void {
    const { parameters, result } = declaration.signature();
    const body = present(declaration.body(), 'body');
    for (const [local, type] of zip(body.parameters, parameters)) {
      this.same(body.value, local.type, type);
    }
    this.has(body.value, result);
    this.visit(body.value);
  }

  private fail(node: Expression, problem: string): never {
    const place = `${node.span.source.name}:${positionOf(node.span).line}`;
    throw new Error(
      `bad Core in ${this.target.function.name} at ${place}: ${node.kind}: ${problem}`,
    );
  }

  private same(node: Expression, actual: Type, expected: Type): void {
    const [left, right] = [this.close(actual), this.close(expected)];
    if (left === right || (isObjectLike(right) && isAssignable(left, right))) return;
    this.fail(node, `${printType(left)} is not ${printType(right)}`);
  }

  private has(node: Expression, type: Type): void {
    this.same(node, node.type, type);
  }

  private allHave(parent: Expression, nodes: readonly Expression[], types: readonly Type[]): void {
    if (nodes.length !== types.length) this.fail(parent, 'wrong number of parts');
    for (const [node, type] of zip(nodes, types)) this.has(node, type);
  }

  private visit(node: Expression): void {
    const { labels } = this;
    if (node.kind === 'labelled') labels.set(node.label, node.type);
    if (CLOSURES.includes(node.kind)) this.labels = new Map();
    this.check(node, this.close(node.type));
    for (const child of childrenOf(node)) this.visit(child);
    if (node.kind === 'labelled') labels.delete(node.label);
    this.labels = labels;
  }

  private check(node: Expression, type: AppliedType): void {
    switch (node.kind) {
      case 'literal':
        if ((typeof node.value === 'number') !== (type.kind === 'float')) this.fail(node, 'value');
        return;
      case 'text':
        return this.has(node, TEXT);
      case 'valueOf':
        if (this.close(node.argument).kind !== 'value') this.fail(node, 'not a value');
        return;
      case 'measure':
        return this.has(node, SIZE);
      case 'local':
        return this.has(node, node.local.type);
      case 'field':
        return this.has(node, at(this.world.fieldsOf(this.close(node.base.type), 0), node.index));
      case 'index':
        this.has(node.index, SIZE);
        return this.has(node, elementOf(this.close(node.base.type)));
      case 'dereference':
        return this.has(node, elementOf(this.close(node.pointer.type)));
      case 'borrow':
        return this.has(node.place, elementOf(type));
      case 'construct':
        return this.allHave(node, node.fields, this.world.fieldsOf(type, node.variant));
      case 'array':
      case 'repeat':
        return childrenOf(node).forEach((element) => this.has(element, elementOf(type)));
      case 'primitive':
        if (SAME_TYPE_THROUGHOUT.includes(node.operator)) {
          node.args.forEach((arg) => this.has(arg, type));
        } else if (COMPARISONS.includes(node.operator)) {
          this.has(node, BOOL);
          const onObjects = node.args.every((arg) => isObjectLike(arg.type));
          if (!onObjects) this.has(at(node.args, 1), at(node.args, 0).type);
        } else if ((ARITIES[node.operator] ?? node.args.length) !== node.args.length) {
          this.fail(node, 'wrong number of operands');
        }
        return;
      case 'call': {
        const { parameters, result } = this.signatureOf(node);
        this.allHave(node, node.args, parameters);
        return this.has(node, result);
      }
      case 'let':
        if (node.value) this.has(node.value, node.local.type);
        return this.has(node, UNIT);
      case 'assign':
        if (node.operator === 'shl' || node.operator === 'shr') return;
        return this.has(node.value, node.target.type);
      case 'sequence':
        return this.has(node.result, type);
      case 'logical':
        return this.allHave(node, [node, node.left, node.right], [BOOL, BOOL, BOOL]);
      case 'if':
        return this.allHave(node, childrenOf(node), [BOOL, type, type]);
      case 'match':
        for (const { pattern, guard, body } of node.arms) {
          this.pattern(node, pattern, node.subject.type);
          if (guard) this.has(guard, BOOL);
          this.has(body, type);
        }
        return;
      case 'decided':
        return this.has(node.value, type);
      case 'loop':
        return this.has(node, NEVER);
      case 'labelled':
        return this.has(node.body, type);
      case 'exit':
        return this.has(node.value, this.labels.get(node.label) ?? this.fail(node, 'no label'));
      case 'return':
        return this.has(node.value, this.target.function.signature().result);
      case 'absurd':
        return this.has(node.value, NEVER);
      case 'pointerTo':
      case 'callPointer':
      case 'pack':
      case 'callSlot':
        return this.checkPointerForm(node);
      case 'lambda':
      case 'apply':
      case 'delay':
      case 'ready':
      case 'force':
      case 'global':
      case 'define':
        return this.checkClosureForm(node);
      case 'block':
      case 'word':
      case 'static':
      case 'code':
      case 'callCode':
        return [node, ...childrenOf(node)].forEach((part) => this.has(part, WORD));
      case 'tailCall':
        if (node.call.kind !== 'call' && node.call.kind !== 'callCode') this.fail(node, 'no call');
        return this.has(node.call, this.target.function.signature().result);
      default:
        return this.checkObjectForm(node);
    }
  }

  /** Checks the evidence on the way. */
  private signatureOf(node: Expression & Mention): { parameters: Type[]; result: Type } {
    const signature = node.callee.signature();
    const own = zip(signature.typeParameters, node.typeArgs.map(this.close));
    const inCallee = this.world.closer(new Map([...this.bindings, ...own]));
    for (const [needed, evidence] of zip(signature.constraints, node.evidence)) {
      this.proves(node, evidence, mapConstraint(needed, inCallee));
    }
    return { parameters: signature.parameters.map(inCallee), result: inCallee(signature.result) };
  }

  private checkPointerForm(node: Expression & PointerForm): void {
    switch (node.kind) {
      case 'pointerTo': {
        const { parameters, result } = this.signatureOf(node);
        return this.has(node, functionPointer(parameters, result));
      }
      case 'callPointer': {
        const parameters = node.args.map((arg) => arg.type);
        return this.has(node.pointer, functionPointer(parameters, node.type));
      }
      case 'pack': {
        const dynamic = this.dynamicBehind(node);
        const args = [elementOf(this.close(node.pointer.type)), ...dynamic.args];
        const inInterface = this.world.closer(substitution(dynamic.interface.parameters, args));
        for (const [needed, evidence] of zip(dynamic.interface.constraints(), node.evidence)) {
          this.proves(node, evidence, mapConstraint(needed, inInterface));
        }
        return;
      }
      case 'callSlot': {
        const slot = this.dynamicBehind(node.object).interface.slots()[node.slot];
        if (slot?.kind === 'measure') return this.has(node, SIZE);
        if (slot?.kind !== 'function') this.fail(node, 'no function in that slot');
        if (slot.callee.signature().parameters.length !== 1 + node.args.length) {
          this.fail(node, 'wrong number of parts');
        }
      }
    }
  }

  private dynamicBehind(pointer: Expression): DynamicType {
    const target = elementOf(this.close(pointer.type));
    return target.kind === 'dynamic' ? target : this.fail(pointer, 'no dynamic type');
  }

  private checkClosureForm(node: Expression & ClosureForm): void {
    switch (node.kind) {
      case 'lambda':
        return this.has(node, functionType(elementOf(node.parameter.type), node.body.type));
      case 'apply':
        return this.has(node.function, functionType(elementOf(node.argument.type), node.type));
      case 'delay':
        return this.has(node, thunkOf(node.body.type));
      case 'ready':
        return this.has(node, thunkOf(node.value.type));
      case 'force':
        return this.has(node.thunk, thunkOf(node.type));
      case 'global':
        return this.has(node, thunkOf(node.of.signature().result));
      case 'define':
        for (const one of node.functions) {
          const types = opaqueTypes(one, this.bindings.size);
          for (const [variable, type] of zip(one.signature().typeParameters, types)) {
            cached(this.bindings, variable, () => type);
          }
        }
        for (const one of node.functions) this.verify(one);
        for (const { local, body } of node.thunks) this.has(body, elementOf(local.type));
        return this.has(node, UNIT);
    }
  }

  private checkObjectForm(node: Expression & ObjectForm): void {
    switch (node.kind) {
      case 'null':
      case 'string':
      case 'classObject':
        return this.isReference(node);
      case 'new':
        if (node.type.kind !== 'object' || node.type.class.isInterface) this.fail(node, 'no class');
        return;
      case 'newArray':
        this.isArray(node);
        return this.isIndex(node.length);
      case 'arrayLength':
        this.isArray(node.array);
        return this.isIndex(node);
      case 'member': {
        const { object, field, value } = node;
        if (field.isStatic !== (object === null)) {
          this.fail(node, 'only a static field has no object');
        }
        if (object) this.has(object, rawType(field.owner));
        if (value) this.has(value, erasureOf(field.type));
        return this.same(node, erasureOf(field.type), node.type);
      }
      case 'element':
        this.isArray(node.array);
        this.isIndex(node.index);
        // What a reference is stored in is checked when the program runs.
        if (node.value && isObjectLike(node.type)) this.isReference(node.value);
        else if (node.value) this.has(node.value, node.type);
        return this.same(node, elementOf(node.array.type), node.type);
      case 'invoke': {
        const { method, isVirtual, args } = node;
        if (isVirtual ? method.form !== 'virtual' : !method.body()) this.fail(node, 'no target');
        this.allHave(node, args, method.signature().parameters);
        return this.same(node, method.signature().result, node.type);
      }
      case 'instanceOf':
        this.isReference(node.value);
        return this.has(node, BOOL);
      case 'cast':
        if (node.isChecked) this.isReference(node.value);
        return this.same(node, node.isChecked ? node.target : node.value.type, node.type);
      case 'boxing':
        return this.has(node.value, node.type);
      case 'throw':
      case 'fromObject':
        return this.isReference(node.value);
      case 'toObject':
        return this.isReference(node);
      case 'zero':
      case 'create':
        return;
    }
  }

  private isReference(node: Expression): void {
    if (!isObjectLike(node.type)) this.fail(node, `${printType(node.type)} is no reference`);
  }

  private isArray(node: Expression): void {
    if (node.type.kind !== 'objectArray') this.fail(node, `${printType(node.type)} is no array`);
  }

  private isIndex(node: Expression): void {
    const { type } = node;
    if (type.kind !== 'int' || type.bits !== 32) this.fail(node, `${printType(type)} is no index`);
  }

  private pattern(node: Expression, pattern: Pattern, expected: Type): void {
    this.same(node, pattern.type, expected);
    const type = this.close(expected);
    if (pattern.kind === 'bind') {
      const bound = this.close(pattern.local.type);
      this.same(node, pattern.byReference ? elementOf(bound) : bound, type);
    }
    subpatternsOf(pattern).forEach((part, index) => {
      if (pattern.kind === 'construct') {
        this.pattern(node, part, at(this.world.fieldsOf(type, pattern.variant), index));
      } else if (pattern.kind === 'bind' || pattern.kind === 'or') {
        this.pattern(node, part, type);
      } else {
        const isRest = pattern.kind === 'elements' && part === pattern.rest;
        this.pattern(node, part, isRest ? part.type : elementOf(type));
      }
    });
  }

  private proves(node: Expression, evidence: Evidence, needed: Constraint): void {
    const proved = this.conclusion(node, evidence);
    const key = ({ args }: Constraint): string => this.world.keyOf(args);
    if (proved.class !== needed.class || key(proved) !== key(needed)) {
      this.fail(node, `evidence for ${printConstraint(proved)}, not ${printConstraint(needed)}`);
    }
    for (const { projection, type } of needed.equalities) this.same(node, projection, type);
  }

  private conclusion(node: Expression, evidence: Evidence): Constraint {
    switch (evidence.kind) {
      case 'given': {
        const { constraints } = (evidence.of ?? this.target.function).signature();
        return mapConstraint(at(constraints, evidence.index), this.close);
      }
      case 'superclass': {
        const { class: owner, args } = this.conclusion(node, evidence.of);
        const inClass = this.world.closer(substitution(owner.parameters, args));
        return mapConstraint(at(owner.superclasses(), evidence.index), inClass);
      }
      case 'instance': {
        const { typeParameters, context, head } = evidence.instance;
        const typeArgs = evidence.typeArgs.map(this.close);
        const inInstance = this.world.closer(substitution(typeParameters, typeArgs));
        for (const [needed, part] of zip(context, evidence.context)) {
          this.proves(node, part, mapConstraint(needed, inInstance));
        }
        return mapConstraint(head, inInstance);
      }
    }
  }
}
