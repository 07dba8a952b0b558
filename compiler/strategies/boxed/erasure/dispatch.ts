/**
 * Erasure. A function that the program writes takes no dictionaries, and its givens are *erased*. To
 * call a method of one, it asks a *selector* for the table that goes with the classes of the arguments.
 * A selector knows the instances that can arrive (`flow.ts`), and tests for them (`decisions.ts`).
 *
 * The prelude and derived code still take dictionaries. For an erased given they get a constant one,
 * each of whose methods asks a selector.
 */
import { after } from '../../../core/build';
import type { ClassDeclaration, Constraint, FunctionDeclaration } from '../../../core/declarations';
import type { Body, Expression } from '../../../core/expressions';
import { printConstraint } from '../../../core/print-types';
import { substitute, substitution, WORD, type Type, type TypeVariable } from '../../../core/types';
import { Diagnostic } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, cached, lazy, zip } from '../../../support';
import { noReceiver, refusal } from '../../by-class/refusals';
import type { Hidden, Known } from '../../by-class/witnesses';
import { callOf, functionOf, integer, localOf, use } from '../../words/build';
import { pinned, unreachable } from '../build';
import type { Demand } from '../evidence/demands';
import { classTable, methodCode } from '../evidence/layout';
import { entryOf } from '../evidence/owners';
import { nameOfDemand, Scope, type Dictionary, type Implicit } from '../evidence/scope';
import { shown } from '../notation';
import type { Unit } from '../unit';
import { isOpaque } from '../values/boxes';
import { decide, type Row } from './decisions';
import { Flow } from './flow';
import { valueOfType } from './receivers';

export class Dispatch {
  /** Those that have been asked for. */
  readonly selectors = new Set<FunctionDeclaration>();
  private readonly known = new Map<string, Erased>();

  constructor(readonly unit: Unit) {}

  /** A library's callers are unknown, so all that it writes must be expressible. */
  readonly flow = lazy(() => {
    const { entry, functions } = this.unit.program;
    return new Flow(entry ? [entry] : functions.filter(({ origin }) => origin === 'program'));
  });

  /** Code that can never run is not refused: its selectors know no instance, and stop the program. */
  givensOf(source: FunctionDeclaration, demands: readonly Demand[]): Dictionary[] {
    const isLive = this.flow().reaches(source);
    const measured = demands.find(({ measure }) => measure);
    if (isLive && measured) throw unmeasurable(measured, source);
    return zip(source.signature().constraints, this.flow().givensOf(source)).map(
      ([{ args }, witness]) => this.erased(witness, args, isLive).dictionary(source.span),
    );
  }

  erased(witness: Hidden, args: readonly Type[], isWritten: boolean): Erased {
    const key = [witness.key, isWritten, ...args.map(shapeOf)].join(' ');
    return cached(this.known, key, () => new Erased(this, witness, args, isWritten, key));
  }
}

function shapeOf(type: Type): string {
  if (type.kind === 'variable' || isOpaque(type)) return '_';
  return `${type.head}(${type.args.map(shapeOf).join()})`;
}

function unmeasurable(demand: Demand, source: FunctionDeclaration): Diagnostic {
  const isOwn = demand.span.source === source.span.source;
  return new Diagnostic(
    'inexpressible',
    `under erasure, \`${nameOfDemand(demand)}\` has no value to dispatch on`,
    isOwn ? demand.span : source.span,
    [{ message: 'generic code does not know the type here, and no class tells it', span: null }],
  );
}

/** An instance that can arrive, and what its parameters must then be. */
interface Member extends Known {
  readonly bindings: ReadonlyMap<TypeVariable, Type>;
}

/** How many blanket instances deep a row's types are worked out. */
const REFINEMENTS = 3;

export class Erased {
  private readonly owner: ClassDeclaration;
  private readonly selectors = new Map<FunctionDeclaration, FunctionDeclaration>();
  private readonly tables = new Map<Span, Expression>();

  constructor(
    private readonly dispatch: Dispatch,
    private readonly witness: Hidden,
    /** As far as they are known. */
    private readonly args: readonly Type[],
    /** If so, code that serves any caller relies on it, and cannot count on one instance alone. */
    private readonly isWritten: boolean,
    private readonly key: string,
  ) {
    this.owner = witness.owner;
  }

  superclass(index: number): Erased {
    const bindings = substitution(this.owner.parameters, this.args);
    const args = at(this.owner.superclasses(), index).args.map((arg) => substitute(arg, bindings));
    return this.dispatch.erased(this.witness.superclass(index), args, this.isWritten);
  }

  /** `span` is where the program hands it over, and gets the blame if a method of it is refused. */
  dictionary(span: Span): Dictionary {
    const place = { origin: 'derived', span } as const;
    const name = `{${this.owner.name} by class}`;
    const value = cached(this.tables, span, () =>
      classTable(name, this.owner, {
        superclass: (index) =>
          functionOf(`${name}.${this.superclass(index).owner.name}`, place, () => ({
            parameters: [localOf('dictionary')],
            value: this.superclass(index).dictionary(span).value,
          })),
        method: (method) =>
          functionOf(`dispatch ${method.name}`, place, () => this.forward(method, span)),
      }),
    );
    const key = `${this.key}@${span.start}`;
    return { class: this.owner, erased: this, value, key, isOpen: false };
  }

  /** The dictionary to call the method through. `args` may be mentioned many times. */
  lookUp(method: FunctionDeclaration, args: readonly Expression[], span: Span): Expression {
    const { selectors } = this.dispatch;
    const selector = cached(this.selectors, method, () =>
      functionOf(`select${selectors.size + 1}`, { origin: 'derived', span }, () => {
        const parameters = args.map(() => localOf('argument'));
        return { parameters, value: this.select(method, parameters.map(use), span) };
      }),
    );
    selectors.add(selector);
    return shown(callOf(selector, args), () => `${selector.name}(..)`);
  }

  private forward(method: FunctionDeclaration, span: Span): Body {
    const { constraints, parameters } = method.signature();
    const demands = this.dispatch.unit.demandsOf(entryOf(method));
    const implicits = [...demands, ...constraints.slice(1)].map(() => localOf('given'));
    const inputs = parameters.map(() => localOf('argument'));
    const all = [localOf('itself'), ...implicits, ...inputs];
    // It is linked if the method is called through any dictionary at all, which is no reason to refuse.
    if (!this.dispatch.flow().mayCall(method, this.witness)) {
      return { parameters: all, value: unreachable(WORD) };
    }

    const effects: Expression[] = [];
    const dictionary = pinned(this.lookUp(method, inputs.map(use), span), 'dictionary', effects);
    const code = methodCode(dictionary, this.owner, method);
    const args = [dictionary, ...[...implicits, ...inputs].map(use)];
    return {
      parameters: all,
      value: after(effects, { kind: 'callCode', code, args, target: method, type: WORD, span }),
    };
  }

  private select(method: FunctionDeclaration, args: readonly Expression[], span: Span): Expression {
    const blamed = { method, site: { span, callee: method } };
    const { typeParameters, parameters } = method.signature();
    const columns = this.args.map((_, index) =>
      valueOfType(at(typeParameters, index), zip(args, parameters)),
    );
    if (this.isWritten && isOpaque(at(this.args, 0)) && !columns[0]) throw noReceiver(blamed);

    const rows = this.members().flatMap((member) =>
      this.typesOf(member, REFINEMENTS).map((types): Row<Member> => ({ choice: member, types })),
    );
    const spelled = ({ instance }: Member): string => `\`${printConstraint(instance.head)}\``;
    const scope = new Scope(
      this.dispatch.unit,
      { demands: [], boxes: [], dictionaries: [] },
      false,
    );

    const boxFor = (member: Member, demand: Demand): Implicit => {
      // A method that measures a type has been refused, unless it never runs.
      if (demand.measure) return { value: integer(0), key: '', isOpen: false };
      const value = valueOfType(demand.argument, zip(columns, member.instance.head.args));
      if (value) return { value, key: nameOfDemand(demand), isOpen: true };
      throw refusal(
        blamed,
        `has no value to tell it \`${nameOfDemand(demand)}\``,
        `${spelled(member)} needs that number, and no argument is sure to hold it`,
      );
    };
    const chosen = (member: Member): Expression => {
      const { unit } = this.dispatch;
      const { instance } = member;
      const parts = [
        ...unit.demandsOf(instance).map((demand) => boxFor(member, demand)),
        ...instance.context.map((_, index) => this.contextOf(member, index).dictionary(span)),
      ];
      return scope.record([unit.tableFor(instance)], parts, false).value;
    };
    const tied = (one: Member, other: Member): never => {
      throw refusal(
        blamed,
        `cannot choose between ${spelled(one)} and ${spelled(other)}`,
        'both can reach this call, and no argument is sure to have a value whose class tells them apart',
      );
    };
    return scope.enclose(decide(rows, columns, { chosen, tied }));
  }

  private members(): Member[] {
    return this.dispatch
      .flow()
      .membersOf(this.witness)
      .flatMap((member) => {
        const bindings = new Map<TypeVariable, Type>();
        const pairs = zip(member.instance.head.args, this.args);
        return pairs.every((pair) => fits(...pair, bindings)) ? [{ ...member, bindings }] : [];
      });
  }

  private contextOf({ instance, context, bindings }: Member, index: number): Erased {
    const witness = at(context, index);
    if (witness.kind !== 'hidden') throw new Error("internal error: a member's context is known");
    const args = at(instance.context, index).args.map((arg) => substitute(arg, bindings));
    return this.dispatch.erased(witness, args, false);
  }

  /** What a member can be for. A blanket instance is for whatever its context is. */
  private typesOf(member: Member, depth: number): Type[][] {
    const { instance, bindings } = member;
    const types = instance.head.args.map((arg) => substitute(arg, bindings));
    const bare = types.map((type) => (type.kind === 'reference' ? type.args[0] : type));
    const subjectOf = ({ args }: Constraint): Type => at(args, 0);
    const index = instance.context.findIndex((one) => bare.includes(subjectOf(one)));
    const variable = instance.context.map(subjectOf)[index];
    if (depth === 0 || variable?.kind !== 'variable') return [types];

    const context = this.contextOf(member, index);
    return context
      .members()
      .flatMap((inner) => context.typesOf(inner, depth - 1))
      .map((inner) => types.map((type) => substitute(type, new Map([[variable, at(inner, 0)]]))));
  }
}

/** Whether an instance's argument can be this type, of which only some parts may be known. */
function fits(pattern: Type, type: Type, bindings: Map<TypeVariable, Type>): boolean {
  if (type.kind === 'variable' || isOpaque(type) || pattern.kind === 'projection') return true;
  if (pattern.kind === 'variable') {
    cached(bindings, pattern, () => type);
    return true;
  }
  const parts = (): [Type, Type][] => zip(pattern.args, type.args);
  return pattern.head === type.head && parts().every((pair) => fits(...pair, bindings));
}
