/**
 * Turns the evidence within one function into expressions for dictionaries, and its demands into
 * expressions for boxes.
 *
 * An instance with a context is *applied* to other dictionaries. Code that is counted does so when it
 * first needs the result, and keeps that: for the rest of the call if it depends on a parameter, and
 * otherwise for the rest of the run. In any other code, what depends on no parameter is a constant.
 */
import { after } from '../../../core/build';
import type {
  ClassDeclaration,
  Constraint,
  Evidence,
  InstanceDeclaration,
} from '../../../core/declarations';
import { valueOf } from '../../../core/evaluate';
import type { Expression } from '../../../core/expressions';
import { printConstraint, printType } from '../../../core/print-types';
import { WORD, type Type } from '../../../core/types';
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { at, cached, zip } from '../../../support';
import {
  addressOf,
  bind,
  blockOf,
  constantBlock,
  GENERATED,
  integer,
  isConstant,
  sharing,
  use,
  wordOf,
} from '../../words/build';
import { keptIn, variableOf } from '../build';
import type { Erased } from '../erasure/dispatch';
import { shown } from '../notation';
import type { Unit } from '../unit';
import { constantBox } from '../values/boxes';
import { Conversions } from '../values/conversions';
import { demandAt, isOpen, sameDemand, type Demand } from './demands';
import { selectionOf, superclassCode } from './layout';
import type { Owner } from './owners';

/** A word that a function is given besides its arguments, or one that is made of those. */
export interface Implicit {
  readonly value: Expression;
  /** The same for two that are made in the same way. */
  readonly key: string;
  /** Whether it depends on a parameter. */
  readonly isOpen: boolean;
}

export interface Dictionary extends Implicit {
  readonly class: ClassDeclaration;
  /** Under erasure, what the function has in place of a parameter. */
  readonly erased?: Erased;
}

export interface Givens {
  readonly demands: readonly Demand[];
  /** One for each demand. */
  readonly boxes: readonly Expression[];
  readonly dictionaries: readonly Dictionary[];
  /** In the code of a table, the dictionary that it was found in, which a default is handed. */
  readonly itself?: { readonly instance: InstanceDeclaration; readonly value: Expression };
}

export function givenAs(owner: ClassDeclaration, value: Expression): Dictionary {
  return { class: owner, value, key: `$${numberOf(value)}`, isOpen: true };
}

export function nameOfDemand({ measure, argument }: Demand): string {
  return measure ? `${measure.name}<${printType(argument)}>` : printType(argument);
}

const numbers = sideTable<object, number>();
let count = 0;

function numberOf(thing: object): number {
  return cached(numbers, thing, () => count++);
}

export class Scope extends Conversions {
  private readonly kept = new Map<string, Expression>();
  private readonly declarations: Expression[] = [];

  constructor(
    readonly unit: Unit,
    private readonly givens: Givens,
    isCounted: boolean,
  ) {
    super(isCounted, isCounted && unit.dispatch !== null);
  }

  /** The function's body, once all of it has been translated. */
  enclose(value: Expression): Expression {
    const { declarations } = this;
    return declarations.length === 0
      ? value
      : shown(after(declarations, value), (print) => print(value));
  }

  /** The number, if it is known here. */
  known({ measure, argument, span }: Demand): bigint | null {
    if (isOpen(argument)) return null;
    const closed = this.unit.close(argument);
    return measure ? measure.of(closed, this.unit.world, span) : valueOf(closed);
  }

  boxIfTold(demand: Demand): Implicit | null {
    const number = this.known(demand);
    if (number !== null) {
      return { value: constantBox(number, demand.type), key: String(number), isOpen: false };
    }
    const index = this.givens.demands.findIndex((given) => sameDemand(given, demand));
    return index < 0
      ? null
      : { value: at(this.givens.boxes, index), key: `#${index}`, isOpen: true };
  }

  boxFor(demand: Demand): Implicit {
    return (
      this.boxIfTold(demand) ??
      unsupported(demand.span, `\`${nameOfDemand(demand)}\` in a method that a table holds`)
    );
  }

  boxesFor(owner: Owner, typeArgs: readonly Type[]): Implicit[] {
    const demands = this.unit.demandsOf(owner);
    return demands.map((demand) => this.boxFor(demandAt(demand, { owner, typeArgs })));
  }

  /** `span` is where it is needed. */
  dictionaryFor(evidence: Evidence, span: Span): Dictionary {
    switch (evidence.kind) {
      case 'given': {
        const given = at(this.givens.dictionaries, evidence.index);
        return given.erased ? given.erased.dictionary(span) : given;
      }
      case 'superclass':
        return this.superclass(this.dictionaryFor(evidence.of, span), evidence.index, span);
      case 'instance': {
        const { instance, typeArgs, context } = evidence;
        const { itself } = this.givens;
        if (itself?.instance === instance) return givenAs(instance.head.class, itself.value);
        const parts = [
          ...this.boxesFor(instance, typeArgs),
          ...context.map((one) => this.dictionaryFor(one, span)),
        ];
        const isBuilt = this.isCounted && this.unit.dispatch === null;
        const record = this.record([this.unit.tableFor(instance)], parts, isBuilt);
        return { ...record, class: instance.head.class };
      }
    }
  }

  /** A block of constants and then `parts`. If `isBuilt`, it counts as a dictionary that is built. */
  record(start: readonly Expression[], parts: readonly Implicit[], isBuilt: boolean): Implicit {
    const head = at(start, start.length - 1);
    const key = `${numberOf(head)}(${parts.map((part) => part.key).join()})`;
    if (start.length === 1 && parts.length === 0) return { value: head, key, isOpen: false };

    const values = parts.map((part) => part.value);
    const words = [...start, ...values];
    const spelled = (block: Expression): Expression =>
      shown(block, (print) => `${print(head)}(${values.map(print).join(', ')})`);
    if (!isBuilt && values.every(isConstant)) {
      const constant = (): Expression => spelled(constantBlock('dictionary', () => words));
      return { value: cached(this.unit.records, key, constant), key, isOpen: false };
    }
    const block = spelled(blockOf(words));
    const value = isBuilt ? this.counted('countDictionary', block) : block;
    return this.keep({ value, key, isOpen: parts.some((part) => part.isOpen) });
  }

  private superclass(below: Dictionary, index: number, span: Span): Dictionary {
    if (below.erased) return below.erased.superclass(index).dictionary(span);
    const target = selectionOf(below.class, index);
    const call = sharing(below.value, (dictionary) => {
      const code = superclassCode(dictionary, index);
      return { kind: 'callCode', code, args: [dictionary], target, type: WORD, span: GENERATED };
    });
    const above = at(below.class.superclasses(), index).class;
    const value = shown(call, (print) => `${print(below.value)}.${above.name}`);
    return { ...this.keep({ ...below, value, key: `${below.key}^${index}` }), class: above };
  }

  private keep({ value, key, isOpen }: Implicit): Implicit {
    const inRun = (): Expression =>
      wordOf(addressOf({ kind: 'variable', name: 'dictionary', length: 1 }), 0);
    const inCall = (): Expression => {
      const local = variableOf('dictionary');
      this.declarations.push(bind(local, integer(0)));
      return use(local);
    };
    const cell = isOpen ? cached(this.kept, key, inCall) : cached(this.unit.cells, key, inRun);
    return { value: keptIn(cell, value), key, isOpen };
  }
}

/** The parameters of a function, or the words of a record, that stand for these. */
export function givensOf(
  demands: readonly Demand[],
  constraints: readonly Constraint[],
  wordFor: (name: string, index: number) => Expression,
): Givens {
  const names = [
    ...demands.map(nameOfDemand),
    ...constraints.map((one) => `{${printConstraint(one)}}`),
  ];
  const words = names.map(wordFor);
  const dictionaries = zip(constraints, words.slice(demands.length)).map(([one, word]) =>
    givenAs(one.class, word),
  );
  return { demands, boxes: words.slice(0, demands.length), dictionaries };
}
