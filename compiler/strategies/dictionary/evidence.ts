/**
 * Turns the evidence within one top-level function into expressions for dictionaries.
 *
 * A given is a parameter, a superclass is a field, and an instance without a context is static. What
 * is left is an instance that is *applied* to other dictionaries, which takes time and memory. So each
 * such application gets one thunk, in the outermost *scope* that has all the givens that it needs:
 *
 *     the givens that it needs       its thunk               it is built at most once
 *     none                           is global               in a run
 *     the context of an instance     is in that dictionary   for each dictionary and method
 *     a function's                   is a local              in each call of that function
 */
import { after } from '../../core/build';
import type {
  ClassDeclaration,
  Constraint,
  Evidence,
  FunctionDeclaration,
  InstanceDeclaration,
} from '../../core/declarations';
import type { Expression, Local } from '../../core/expressions';
import { thunkOf, UNIT } from '../../core/types';
import { at, cached, present } from '../../support';
import {
  bind,
  blockOf,
  callOf,
  equals,
  force,
  functionOf,
  GENERATED,
  globalOf,
  localOf,
  primitive,
  setWord,
  use,
  when,
  wordOf,
} from '../words/build';
import { contextWord, DICTIONARY, keptWord, nameOf, selectorName } from './records';

/** Names are settled only once the whole function has been translated. */
export type Spelling = () => string;

/** What a piece of the translation stands for, so that it can be printed. */
export type Note =
  /** The body of a method that is evaluated only once. */
  | { readonly kind: 'value'; readonly value: Expression }
  | { readonly kind: 'dictionary'; readonly spelling: Spelling }
  | {
      readonly kind: 'method';
      readonly method: FunctionDeclaration;
      readonly args: readonly Expression[];
    }
  | {
      readonly kind: 'thunks';
      readonly of: readonly Spelling[];
      readonly per: 'call' | 'dictionary';
    };

/** A program's own code, or the prelude. */
export interface Unit {
  /** Only such code counts what it does. */
  readonly isProgram: boolean;
  readonly notes: Map<Expression, Note>;
  /** By key, the code of each global thunk for a dictionary. */
  readonly closed: Map<string, FunctionDeclaration>;
  isOwn(instance: InstanceDeclaration): boolean;
  functionFor(source: FunctionDeclaration): FunctionDeclaration;
  recordOf(instance: InstanceDeclaration): Expression;
  builderOf(instance: InstanceDeclaration): FunctionDeclaration;
}

export interface Dictionary {
  readonly value: Expression;
  readonly class: ClassDeclaration;
  readonly spelling: Spelling;
  /** The same for two that are made in the same way. */
  readonly key: string;
  /** The innermost of those whose givens it needs. */
  readonly scope: Scope | null;
}

export interface Scope {
  /** Greater than that of any scope around it. */
  readonly number: number;
  readonly parameters: Local[];
  readonly givens: Dictionary[];
  /** Where an instance's method keeps the thunks of this scope. `null` if they are locals. */
  readonly kept: { readonly self: Expression; readonly word: number } | null;
  readonly thunks: {
    readonly local: Local;
    readonly value: Expression;
    readonly spelling: Spelling | null;
  }[];
}

const LAZY_DICTIONARY = thunkOf(DICTIONARY);

class Parameter implements Local {
  readonly type = DICTIONARY;
  readonly mutable = false;

  constructor(private readonly spelling: Spelling) {}

  get name(): string {
    return this.spelling();
  }
}

export class Dictionaries {
  private scopeCount = 0;
  /** `null` stands for the top-level function. */
  private readonly givens = new Map<FunctionDeclaration | null, Dictionary[]>();
  private readonly givenCounts = new Map<string, number>();
  private readonly applications = new Map<string, Expression>();

  constructor(private readonly unit: Unit) {}

  /** Makes a parameter for each constraint. */
  enter(owner: FunctionDeclaration | null, constraints: readonly Constraint[]): Scope {
    const scope = this.newScope(null);
    for (const constraint of constraints) {
      const spelling = this.nameFor(constraint.class);
      const parameter = new Parameter(spelling);
      scope.parameters.push(parameter);
      this.give(owner, scope, { value: use(parameter), class: constraint.class, spelling });
    }
    return scope;
  }

  /** For an instance's method. The one parameter is the instance's dictionary, which holds the givens. */
  enterInstance(instance: InstanceDeclaration, method: FunctionDeclaration): Scope {
    const parameter = new Parameter(() => spelling());
    const self = use(parameter);
    const scope = this.newScope({ self, word: keptWord(instance, method) });
    scope.parameters.push(parameter);
    instance.context.forEach(({ class: owner }, index) => {
      const value = wordOf(self, contextWord(instance, index), DICTIONARY);
      this.give(null, scope, { value, class: owner, spelling: this.nameFor(owner) });
    });
    const spelling: Spelling = applied(nameOf(instance), scope.givens);
    this.applications.set(this.keyOf(instance, scope.givens), self);
    return scope;
  }

  /** What goes at the start of the scope, once all its code has been translated. */
  bindingsOf({ thunks, kept }: Scope): Expression[] {
    if (thunks.length === 0) return [];
    if (!kept) {
      return thunks.map(({ local, value, spelling }) =>
        this.noted(bind(local, value), {
          kind: 'thunks',
          of: spelling ? [spelling] : [],
          per: 'call',
        }),
      );
    }
    const { self, word } = kept;
    const keep = when(
      equals(wordOf(self, word), 0),
      setWord(self, word, blockOf(thunks.map(({ value }) => value))),
    );
    return [
      this.noted(keep, {
        kind: 'thunks',
        of: thunks.flatMap(({ spelling }) => spelling ?? []),
        per: 'dictionary',
      }),
    ];
  }

  of(evidence: Evidence): Dictionary {
    const found = this.find(evidence);
    return {
      ...found,
      value: this.noted({ ...found.value }, { kind: 'dictionary', spelling: found.spelling }),
    };
  }

  noted(node: Expression, note: Note): Expression {
    if (this.unit.isProgram) this.unit.notes.set(node, note);
    return node;
  }

  counting(counter: 'countDictionary' | 'countIndirectCall', node: Expression): Expression {
    return after(this.unit.isProgram ? [primitive(counter, [], UNIT)] : [], node);
  }

  private find(evidence: Evidence): Dictionary {
    switch (evidence.kind) {
      case 'given':
        return at(present(this.givens.get(evidence.of ?? null), 'givens'), evidence.index);
      case 'superclass': {
        const { index } = evidence;
        const below = this.find(evidence.of);
        return {
          value: force(wordOf(below.value, index, LAZY_DICTIONARY)),
          class: at(below.class.superclasses(), index).class,
          spelling: applied(selectorName(below.class, index), [below]),
          key: `${below.key}^${index}`,
          scope: below.scope,
        };
      }
      case 'instance':
        return this.apply(
          evidence.instance,
          evidence.context.map((one) => this.find(one)),
        );
    }
  }

  private apply(instance: InstanceDeclaration, context: readonly Dictionary[]): Dictionary {
    const { unit } = this;
    const key = this.keyOf(instance, context);
    const spelling = applied(nameOf(instance), context);
    const scope = context.map((one) => one.scope).reduce(inner, null);
    const value =
      context.length === 0
        ? unit.recordOf(instance)
        : cached(this.applications, key, () => {
            const call = callOf(
              unit.builderOf(instance),
              context.map((one) => one.value),
              DICTIONARY,
            );
            const body = this.counting('countDictionary', call);
            return force(
              scope ? thunkIn(scope, body, spelling) : this.globalThunk(key, body, spelling),
            );
          });
    return { value, class: instance.head.class, spelling, key, scope };
  }

  private globalThunk(key: string, value: Expression, spelling: Spelling): Expression {
    const place = { origin: this.unit.isProgram ? 'program' : 'prelude', span: GENERATED } as const;
    const of = cached(this.unit.closed, key, () =>
      functionOf(spelling(), place, () => ({ parameters: [], value })),
    );
    return globalOf(of, DICTIONARY);
  }

  /** An instance of the program may have the name of one of the prelude's. */
  private keyOf(instance: InstanceDeclaration, context: readonly Dictionary[]): string {
    const owner = this.unit.isOwn(instance) ? 'own' : 'prelude';
    return `(${[owner, nameOf(instance), ...context.map(({ key }) => key)].join(' ')})`;
  }

  private newScope(kept: Scope['kept']): Scope {
    return { number: this.scopeCount++, parameters: [], givens: [], kept, thunks: [] };
  }

  private give(
    owner: FunctionDeclaration | null,
    scope: Scope,
    given: Omit<Dictionary, 'key' | 'scope'>,
  ): void {
    const dictionary = { ...given, key: `${scope.number}.${scope.givens.length}`, scope };
    scope.givens.push(dictionary);
    cached(this.givens, owner, () => []).push(dictionary);
  }

  private nameFor({ name }: ClassDeclaration): Spelling {
    const number = (this.givenCounts.get(name) ?? 0) + 1;
    this.givenCounts.set(name, number);
    return () => (this.givenCounts.get(name) === 1 ? `$d${name}` : `$d${name}_${number}`);
  }
}

/** Adds a thunk to those of the scope. Only a dictionary has a `spelling`. */
export function thunkIn(
  { thunks, kept }: Scope,
  body: Expression,
  spelling: Spelling | null,
): Expression {
  const type = thunkOf(body.type);
  const local = localOf('dictionary', type);
  const index =
    thunks.push({ local, value: { kind: 'delay', body, type, span: body.span }, spelling }) - 1;
  return kept ? wordOf(wordOf(kept.self, kept.word), index, type) : use(local);
}

function inner(one: Scope | null, other: Scope | null): Scope | null {
  return !one || (other && other.number > one.number) ? other : one;
}

function applied(name: string, args: readonly Dictionary[]): Spelling {
  const operand = (text: string): string => (text.includes(' ') ? `(${text})` : text);
  return () => [name, ...args.map(({ spelling }) => operand(spelling()))].join(' ');
}
