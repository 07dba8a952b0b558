/**
 * The translation of one program's own code, or of its prelude. Everything is translated when it is
 * first needed. The prelude never mentions a program, and passes dictionaries under either strategy,
 * so its translation is made once in a process.
 */
import { ClosedWorld } from '../../core/closed-world';
import type { FunctionDeclaration, InstanceDeclaration, Program } from '../../core/declarations';
import { evaluateConstant } from '../../core/evaluate';
import type { Body, Expression, Local } from '../../core/expressions';
import { WORD, type AppliedType, type DynamicType, type Type } from '../../core/types';
import { sideTable } from '../../side-table';
import { cached, present } from '../../support';
import { functionOf, localOf, use } from '../words/build';
import { translateBody } from './bodies/expressions';
import { Dispatch } from './erasure/dispatch';
import { demandsOf, isOpen, type Demand } from './evidence/demands';
import type { Owner } from './evidence/owners';
import { interfaceTable } from './evidence/pointers';
import { givensOf, Scope } from './evidence/scope';
import { instanceTable } from './evidence/tables';
import { shown } from './notation';
import { heldType } from './values/boxes';
import { constantSlot, textOf } from './values/constants';

export type Naming = (source: FunctionDeclaration) => string;

/** A prelude is known by its `indexFault`. */
const preludes = sideTable<FunctionDeclaration, Unit>();

export class Unit {
  /** That of the code that it writes for its own purposes. */
  readonly origin: FunctionDeclaration['origin'];
  readonly world: ClosedWorld;
  readonly close: (type: Type) => AppliedType;
  /** `null` unless what the program writes is erased. */
  readonly dispatch: Dispatch | null;
  /** By key, the records that are constants, and the variables that keep those that are built. */
  readonly records = new Map<string, Expression>();
  readonly cells = new Map<string, Expression>();
  /** The function of the program that each translation is of. */
  readonly sources = new Map<FunctionDeclaration, FunctionDeclaration>();
  /** The tables of the program's own instances. */
  readonly instances: InstanceDeclaration[] = [];
  private readonly prelude: Unit;
  private readonly functions = new WeakMap<FunctionDeclaration, FunctionDeclaration>();
  private readonly tables = new WeakMap<object, Expression>();
  private readonly texts = new Map<string, Expression>();
  private readonly constants = new Map<FunctionDeclaration, Map<string, Constant>>();

  constructor(
    readonly program: Program,
    private readonly nameOf: Naming,
    part: 'prelude' | 'dictionary' | 'erasure',
  ) {
    this.origin = part === 'prelude' ? part : 'derived';
    this.world = new ClosedWorld(program);
    this.close = this.world.closer(new Map());
    this.dispatch = part === 'erasure' ? new Dispatch(this) : null;
    const key = present(program.indexFault, 'prelude');
    this.prelude =
      part === 'prelude' ? this : cached(preludes, key, () => new Unit(program, nameOf, 'prelude'));
  }

  /** Whether it takes no dictionaries. */
  isErased(source: FunctionDeclaration): boolean {
    return this.dispatch !== null && source.origin === 'program';
  }

  demandsOf(owner: Owner): readonly Demand[] {
    return demandsOf(owner, this.program);
  }

  /** For a class's method, this is its default. */
  functionFor(source: FunctionDeclaration): FunctionDeclaration {
    const unit = source.origin === 'prelude' ? this.prelude : this;
    return cached(unit.functions, source, () => {
      const translated = functionOf(unit.nameOf(source), source, () => unit.translate(source));
      if (source.origin === 'program') unit.sources.set(translated, source);
      return translated;
    });
  }

  tableFor(instance: InstanceDeclaration): Expression {
    const unit = instance.origin === 'prelude' ? this.prelude : this;
    return cached(unit.tables, instance, () => {
      if (instance.origin === 'program') unit.instances.push(instance);
      return instanceTable(instance, unit);
    });
  }

  vtableFor(dynamic: DynamicType): Expression {
    return cached(this.tables, dynamic.interface, () => interfaceTable(dynamic, this));
  }

  textFor(text: string): Expression {
    return cached(this.texts, text, () => textOf(text));
  }

  /** The value of a constant that depends on no type parameter. */
  evaluate(node: Expression): Expression | null {
    return this.constantFor(node)?.value ?? null;
  }

  /** The address of a slot that has that value, if it is a block or a reference. */
  constantSlotFor(node: Expression): Expression | null {
    return this.constantFor(node)?.slot ?? null;
  }

  private constantFor(node: Expression): Constant | null {
    if (node.kind !== 'call' || !node.callee.isConstant || node.typeArgs.some(isOpen)) return null;
    const known = cached(this.constants, node.callee, () => new Map<string, Constant>());
    return cached(known, this.world.keyOf(node.typeArgs.map(this.close)), () => {
      const { name } = node.callee;
      const value = evaluateConstant(node, this.world, this.close);
      const hasSlot = heldType(value.type) === WORD;
      return { value, slot: hasSlot ? shown(constantSlot(name, value), () => name) : null };
    });
  }

  private translate(source: FunctionDeclaration): Body {
    const implicits: Local[] = [];
    const parameterFor = (name: string): Expression => {
      const local = localOf(name);
      implicits.push(local);
      return use(local);
    };
    const demands = this.demandsOf(source);
    const erased = this.isErased(source) ? this.dispatch?.givensOf(source, demands) : undefined;
    const givens = givensOf(demands, erased ? [] : source.signature().constraints, parameterFor);
    const scope = new Scope(
      this,
      erased ? { ...givens, dictionaries: erased } : givens,
      source.origin === 'program',
    );
    return translateBody(present(source.body(), `body of ${source.name}`), scope, implicits);
  }
}

interface Constant {
  readonly value: Expression;
  readonly slot: Expression | null;
}
