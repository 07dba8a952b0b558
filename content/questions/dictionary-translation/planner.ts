/**
 * The context comes first. Each call is then given arguments whose types meet the callee's
 * constraints, built from the function's own variables wherever the context allows.
 */
import { contextOf } from '../../kit/haskell/contexts';
import { Declarations } from '../../kit/haskell/declarations';
import { nodesOf, prove, type Proof } from '../../kit/haskell/entailment';
import { haskellProgram, indented, joined, signature } from '../../kit/haskell/source';
import { showTerm, variablesIn, type Constraint } from '../../kit/haskell/types';
import { VOCABULARIES } from '../../kit/haskell/vocabularies';
import { at, unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Lines } from '../../kit/source';
import { named, type Type } from '../../kit/types';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import { levelOfProofs } from './effort';
import { mistakesOn } from './misconceive';
import { CALL_TAGS } from './model';

/** The variable of each constraint. */
const CONTEXTS: Readonly<Record<Level, readonly string[]>> = {
  1: ['a', 'aa', 'ab'],
  2: ['a', 'aa', 'ab', 'ab'],
  3: ['aa', 'ab', 'aab', 'aab'],
};
const OPERATORS: Readonly<Record<string, readonly string[]>> = {
  Eq: ['==', '/='],
  Ord: ['<', '<=', '>'],
};

interface PlannedCall {
  readonly callee: string;
  readonly needs: readonly Constraint[];
  readonly code: string;
}

export class Planner {
  readonly name: string;
  private readonly helperName: string;
  private readonly declarations: Declarations;
  private readonly context: readonly Constraint[];
  private readonly variables: readonly string[];
  /** The classes whose methods the context lets the function call. */
  private readonly classes: readonly string[];
  /** The variables of which it takes two values, to compare. */
  private compared: readonly string[] = [];
  private turns = 0;
  private helper: Lines = [];

  constructor(
    private readonly random: Random,
    private readonly level: Level,
  ) {
    const vocabulary = random.pick(VOCABULARIES);
    const functions = random.shuffle(vocabulary.functions);
    [this.name, this.helperName] = [at(functions, 0), at(functions, 1)];
    const mayOverlap = level === 3 && random.chance(0.3);
    this.declarations = new Declarations(random, vocabulary, {
      oddness: level === 1 ? 0 : 0.4,
      hasDiamonds: mayOverlap,
      areSigned: false,
    });
    const refined = vocabulary.refined.slice(0, level - 1).map(({ name }) => name);
    const pool = ['Eq', 'Ord', 'Show', vocabulary.plain[0].name, ...refined, ...refined];
    const variables = [...random.pick(CONTEXTS[level])];
    this.context = contextOf(random, this.declarations, variables, pool, mayOverlap);
    this.variables = unique(variables);
    const written = this.context.map((one) => one.class);
    this.classes = unique(
      level === 1 ? written : written.flatMap((c) => this.declarations.ancestryOf(c)),
    );
  }

  /** `null` if the plan misses its level or its trap, or leaves a variable unused. */
  program(trap: MisconceptionId): string | null {
    const { random, level, declarations } = this;
    const test = this.comparison();
    const methods = random.shuffle(this.classes.filter((owner) => declarations.methodOf(owner)));
    const results = methods
      .slice(0, level === 1 ? 2 : random.between(1, 3))
      .map((c) => this.methodCall(c));
    if (results.length === 0 || random.chance(0.5)) results.push(this.helperCall());
    const recursion = trap === 'recursion-keeps-dictionary' ? this.recursiveCall() : null;
    const calls = [recursion, test, ...results].filter((call) => call !== null);

    const isGeneric = ({ needs }: PlannedCall): boolean =>
      needs.some(({ type }) => variablesIn(type).length > 0);
    if (!calls.every(isGeneric)) return null;

    const setting = declarations.setting(this.context);
    const proved = calls.map(({ callee, needs }, index) => ({
      tag: at(CALL_TAGS, index),
      callee,
      proofs: needs.map((need) => prove(setting, need)),
    }));
    const proofs = proved.flatMap((call) => call.proofs);
    if (calls.length < 2 || levelOfProofs(proofs, setting) !== level) return null;
    const ownProofs = proved.slice(recursion ? 1 : 0).flatMap((call) => call.proofs);
    if (!this.usesContext(ownProofs)) return null;
    const mistakes = mistakesOn(proved, setting, this.name);
    if (!mistakes.some(({ misconception }) => misconception === trap)) return null;

    const definition = this.definition(recursion, test, random.shuffle(results));
    const ground = declarations.groundTypes(this.variables, this.context);
    const statements = [true, false].map((flag) => {
      const args = this.argumentsAt((variable) =>
        declarations.valueOf(ground.get(variable) ?? named('Bool')),
      );
      const flags = recursion ? [named(flag ? 'True' : 'False')] : [];
      return showTerm(named('putStrLn', named(this.name, ...flags, ...args)));
    });
    return haskellProgram([...declarations.items(), this.helper, definition], unique(statements));
  }

  /** Every constraint is needed, though one that another implies may go unused by GHC. */
  private usesContext(proofs: readonly Proof[]): boolean {
    const proved = proofs.flatMap(nodesOf).map(({ constraint }) => constraint);
    return this.context.every((one) =>
      proved.some(({ class: owner, type }) => owner === one.class && type.name === one.type.name),
    );
  }

  private typeIn(classes: readonly string[]): Type {
    const depth = this.random.pick(
      at(
        [
          [0, 1, 1],
          [0, 1, 1, 2],
          [0, 1, 2, 2],
        ],
        this.level - 1,
      ),
    );
    return this.declarations.typeIn(classes, depth, this.context);
  }

  private parameter(variable: string, which: number): string {
    return at(at(this.declarations.vocabulary.parameters, this.variables.indexOf(variable)), which);
  }

  /** An expression of the type. It takes the two parameters of a compared variable in turn. */
  private valueOf(type: Type): Type {
    return this.declarations.valueOf(type, (variable) =>
      this.parameter(variable, this.compared.includes(variable) ? this.turns++ % 2 : 0),
    );
  }

  private argumentsAt(valueOf: (variable: string, which: number) => Type): Type[] {
    return this.variables.flatMap((variable) =>
      (this.compared.includes(variable) ? [0, 1] : [0]).map((which) => valueOf(variable, which)),
    );
  }

  private comparison(): PlannedCall | null {
    const classes = this.classes.filter((owner) => owner in OPERATORS);
    if (classes.length === 0) return null;
    const owner = this.random.pick(classes);
    const type = this.typeIn([owner]);
    const [variable] = variablesIn(type);
    if (!variable) return null;
    this.compared = [variable];
    const left = showTerm(this.valueOf(type));
    const [first, second] = [this.parameter(variable, 0), this.parameter(variable, 1)];
    const right = left.replace(
      /\w+/g,
      (word) => ({ [first]: second, [second]: first })[word] ?? word,
    );
    const callee = this.random.pick(OPERATORS[owner] ?? []);
    return { callee, needs: [{ class: owner, type }], code: `${left} ${callee} ${right}` };
  }

  private methodCall(owner: string): PlannedCall {
    const callee = this.declarations.methodOf(owner) ?? owner;
    const type = this.typeIn([owner]);
    const code = showTerm(named(callee, this.valueOf(type)));
    return { callee, needs: [{ class: owner, type }], code };
  }

  /** A second constrained function, with variables of its own. */
  private helperCall(): PlannedCall {
    const { random, declarations, helperName: callee } = this;
    const pool = unique(['Show', ...this.classes.filter((owner) => declarations.methodOf(owner))]);
    const shape = random.pick(this.level === 1 ? ['t'] : ['t', 'tt', 'tu', 'tu']);
    const context = contextOf(random, declarations, [...shape], pool);
    const variables = unique([...shape]);
    const fieldOf = (variable: string): string => at(['x', 'y'], variables.indexOf(variable));
    const parts = context
      .toSorted((left, right) => left.type.name.localeCompare(right.type.name))
      .map((one) => ({ code: `${declarations.methodOf(one.class)} ${fieldOf(one.type.name)}` }));
    this.helper = [
      signature(callee, context, [...variables, 'String']),
      `${callee} ${variables.map(fieldOf).join(' ')} = ${joined(parts.length > 1 ? parts : [callee, ...parts])}`,
    ];
    const { types, needs } = this.instantiate(variables, context);
    const args = types.map((type) => this.valueOf(type));
    return { callee, needs, code: showTerm(named(callee, ...args)) };
  }

  /** `null` unless each variable is passed on in its own place, perhaps inside a larger type. */
  private recursiveCall(): PlannedCall | null {
    const { types, needs } = this.instantiate(this.variables, this.context);
    if (types.some((type, index) => variablesIn(type).join() !== this.variables[index])) {
      return null;
    }
    this.turns = 0;
    const args = this.argumentsAt((variable) =>
      this.valueOf(at(types, this.variables.indexOf(variable))),
    );
    return { callee: this.name, needs, code: showTerm(named(this.name, named('False'), ...args)) };
  }

  /** A type for each of a callee's variables, and its context at those types. */
  private instantiate(
    variables: readonly string[],
    context: readonly Constraint[],
  ): { types: Type[]; needs: Constraint[] } {
    const types = variables.map((variable) =>
      this.typeIn(context.filter(({ type }) => type.name === variable).map((one) => one.class)),
    );
    const needs = context.map((one) => ({
      ...one,
      type: at(types, variables.indexOf(one.type.name)),
    }));
    return { types, needs };
  }

  private definition(
    recursion: PlannedCall | null,
    test: PlannedCall | null,
    results: readonly PlannedCall[],
  ): Lines {
    const { flag, words } = this.declarations.vocabulary;
    const types = this.argumentsAt((variable) => named(variable)).map(showTerm);
    const parameters = this.argumentsAt((variable, which) =>
      named(this.parameter(variable, which)),
    );
    const head = showTerm(named(this.name, ...(recursion ? [named(flag)] : []), ...parameters));
    const onTest = test && results.length > 1 ? results.slice(0, 1) : [];
    const rest = results.slice(onTest.length);
    const last =
      rest.length > 2 ? `unwords [${rest.map(({ code }) => code).join(', ')}]` : joined(rest);
    const guards = [
      ...(recursion ? [`| ${flag} = ${recursion.code}`] : []),
      ...(test
        ? [`| ${test.code} = ${joined(onTest.length > 0 ? onTest : [this.random.pick(words)])}`]
        : []),
    ];
    return [
      signature(this.name, this.context, [...(recursion ? ['Bool'] : []), ...types, 'String']),
      ...(guards.length === 0
        ? [`${head} =`, ...indented([last])]
        : [head, ...indented([...guards, `| otherwise = ${last}`])]),
    ];
  }
}
