/**
 * Dictionary passing, from Core to Core. It leaves no constraint and no evidence.
 *
 *     a class                       a record, called a *dictionary* (see `records.ts`)
 *     an instance with no context   a static dictionary
 *     an instance with a context    a *builder*: a function from dictionaries to a new one
 *     a constraint                  a parameter
 *     evidence                      an expression for a dictionary (see `evidence.ts`)
 *     a call of a method            a load from the dictionary, and a call of what was loaded
 *
 * The code of a method takes the dictionary that it was found in. An instance's method finds the
 * instance's context there, and need not rebuild the dictionary to call itself. To a default, it is
 * simply the dictionary of its class, so a default's code goes straight into the record.
 *
 * Everything is translated when it is first needed. The prelude never mentions a program, so its
 * translation is made once in a process.
 */
import { after } from '../../core/build';
import type {
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from '../../core/declarations';
import type { Body, Expression } from '../../core/expressions';
import { thunkOf } from '../../core/types';
import { cached, present } from '../../support';
import {
  blockOf,
  codeOf,
  constantBlock,
  functionOf,
  GENERATED,
  integer,
  wordOf,
} from '../words/build';
import { BodyTranslation } from './bodies';
import { Dictionaries, type Note, type Unit } from './evidence';
import { DICTIONARY, methodsOf, nameOf } from './records';

/** The translation of one program's own code, or of the prelude. */
export class Passing implements Unit {
  private static readonly prelude = new Passing(null);

  readonly isProgram: boolean;
  readonly notes = new Map<Expression, Note>();
  readonly closed = new Map<string, FunctionDeclaration>();
  private readonly own: ReadonlySet<InstanceDeclaration>;
  private readonly functions = new Map<FunctionDeclaration, FunctionDeclaration>();
  private readonly records = new Map<InstanceDeclaration, Expression>();
  private readonly builders = new Map<InstanceDeclaration, FunctionDeclaration>();

  constructor(program: Program | null) {
    this.isProgram = program !== null;
    this.own = new Set(program?.instances);
  }

  isOwn(instance: InstanceDeclaration): boolean {
    return this.own.has(instance);
  }

  /** For a class's method, this is its default. */
  functionFor(source: FunctionDeclaration): FunctionDeclaration {
    const name = source.methodOf ? `$dm${source.name}` : source.name;
    return this.translated(source, name, (bodies) => bodies.function(source));
  }

  methodIn(instance: InstanceDeclaration, method: FunctionDeclaration): FunctionDeclaration {
    const source = instance.method(method);
    if (!source) return this.functionFor(method);
    return this.translated(source, source.name, (bodies) =>
      bodies.method(source, instance, method),
    );
  }

  /** The dictionary of an instance without a context; and for any other, the methods to copy. */
  recordOf(instance: InstanceDeclaration): Expression {
    const unit = this.unitOf(instance);
    return cached(unit.records, instance, () => {
      const isWhole = instance.context.length === 0;
      const words = (): Expression[] => [
        ...(isWhole ? superclassesOf(instance, new Dictionaries(unit)) : []),
        ...methodsOf(instance.head.class).map((one) => codeOf(unit.methodIn(instance, one), one)),
      ];
      return constantBlock(nameOf(instance) + (isWhole ? '' : '.methods'), words, DICTIONARY);
    });
  }

  builderOf(instance: InstanceDeclaration): FunctionDeclaration {
    const unit = this.unitOf(instance);
    const place = { origin: unit.isProgram ? 'program' : 'prelude', span: GENERATED } as const;
    return cached(unit.builders, instance, () =>
      functionOf(nameOf(instance), place, () => unit.build(instance)),
    );
  }

  private unitOf(instance: InstanceDeclaration): Passing {
    return this.isOwn(instance) ? this : Passing.prelude;
  }

  private translated(
    source: FunctionDeclaration,
    name: string,
    write: (bodies: BodyTranslation) => Body,
  ): FunctionDeclaration {
    const unit = source.origin === 'prelude' ? Passing.prelude : this;
    return cached(unit.functions, source, () =>
      functionOf(name, source, () => write(new BodyTranslation(unit))),
    );
  }

  private build(instance: InstanceDeclaration): Body {
    const dictionaries = new Dictionaries(this);
    const scope = dictionaries.enter(null, instance.context);
    const methods = methodsOf(instance.head.class);
    const record = blockOf(
      [
        ...superclassesOf(instance, dictionaries),
        ...methods.map((_, index) => wordOf(this.recordOf(instance), index)),
        ...scope.givens.map(({ value }) => value),
        ...methods.map(() => integer(0)),
      ],
      DICTIONARY,
    );
    return { parameters: scope.parameters, value: after(dictionaries.bindingsOf(scope), record) };
  }
}

/** They are thunks, so that building one dictionary never builds another. */
function superclassesOf(instance: InstanceDeclaration, dictionaries: Dictionaries): Expression[] {
  const proofs: readonly Evidence[] = present(instance.superclassEvidence?.(), 'superclasses');
  return proofs.map((evidence) => {
    const { value, spelling } = dictionaries.of(evidence);
    const place = { type: thunkOf(DICTIONARY), span: GENERATED };
    const thunk: Expression =
      value.kind === 'force' ? { ...value.thunk } : { kind: 'ready', value, ...place };
    return dictionaries.noted(thunk, { kind: 'dictionary', spelling });
  });
}
