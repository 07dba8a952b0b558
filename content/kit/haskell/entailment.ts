/**
 * When a constraint holds. A *setting* has the classes and instances of a program, and the *givens*:
 * the dictionary parameters of the function at hand. A constraint is proved by a given, by selecting
 * a superclass from the dictionary of a subclass, or by an instance applied to proofs of its context.
 * The dictionary is the proof with the constraints left out.
 */
import { z } from 'zod';
import { at } from '../lists';
import { code, counted, quoted } from '../prose';
import { named, substitute, type Type } from '../types';
import {
  constraintSchema,
  isSameName,
  isSameTerm,
  match,
  showConstraint,
  variablesIn,
  type Constraint,
  type Dictionary,
} from './types';

const classSchema = z.object({ name: z.string(), superclasses: z.array(z.string()) });
export type ClassRule = z.infer<typeof classSchema>;

const instanceSchema = z.object({
  name: z.string(),
  head: constraintSchema,
  context: z.array(constraintSchema),
  /** Whether the program spells it out, so that it is neither derived nor the library's. */
  isWritten: z.boolean(),
});
export type InstanceRule = z.infer<typeof instanceSchema>;

const givenSchema = z.object({ name: z.string(), constraint: constraintSchema });
export type Given = z.infer<typeof givenSchema>;

export const settingSchema = z.object({
  classes: z.array(classSchema),
  instances: z.array(instanceSchema),
  givens: z.array(givenSchema),
});
export type Setting = z.infer<typeof settingSchema>;

export interface Proof {
  readonly constraint: Constraint;
  readonly rule: 'given' | 'instance' | 'superclass';
  readonly name: string;
  readonly premises: readonly Proof[];
}

export function dictionaryOf({ name, premises }: Proof): Dictionary {
  return named(name, ...premises.map(dictionaryOf));
}

/** Each conclusion before its premises. */
export function nodesOf(proof: Proof): Proof[] {
  return [proof, ...proof.premises.flatMap(nodesOf)];
}

/** Under GHC's names: `$dEq`, or `$dEq_1` and `$dEq_2` where a class repeats. */
export function givensOf(context: readonly Constraint[]): Given[] {
  return context.map((constraint) => {
    const alike = context.filter((other) => other.class === constraint.class);
    const number = alike.length > 1 ? `_${alike.indexOf(constraint) + 1}` : '';
    return { name: `$d${constraint.class}${number}`, constraint };
  });
}

export function superclassesOf(classes: readonly ClassRule[], owner: string): string[] {
  return classes.find(({ name }) => name === owner)?.superclasses ?? [];
}

/** The class itself, and every class that can be selected from it. */
export function ancestryOf(classes: readonly ClassRule[], owner: string): string[] {
  const ancestry = [owner];
  for (const above of superclassesOf(classes, owner)) ancestry.push(...ancestryOf(classes, above));
  return ancestry;
}

/** Whether the context offers the constraint in more than one way. */
export function hasRival({ rule, constraint }: Proof, { classes, givens }: Setting): boolean {
  const offered = givens
    .filter((given) => given.constraint.type.name === constraint.type.name)
    .flatMap((given) => ancestryOf(classes, given.constraint.class));
  return rule === 'superclass' && offered.filter((owner) => owner === constraint.class).length > 1;
}

/** Letter case counts only between two parameters that differ in nothing else. */
function givenNamed({ givens }: Setting, name: string): Given | undefined {
  const alike = givens.filter((given) => isSameName(given.name, name));
  return alike.find((given) => given.name === name) ?? alike[0];
}

export function instanceNamed({ instances }: Setting, name: string): InstanceRule | undefined {
  return instances.find((instance) => isSameName(instance.name, name));
}

/** The instance's context at the wanted type; `null` if it is not an instance for that. */
function premisesOf({ head, context }: InstanceRule, wanted: Constraint): Constraint[] | null {
  const bindings = head.class === wanted.class ? match(head.type, wanted.type) : null;
  return (
    bindings && context.map((one) => ({ class: one.class, type: substitute(one.type, bindings) }))
  );
}

/** The proof that GHC picks: the givens' superclasses depth first, then a given, then an instance. */
export function prove(setting: Setting, wanted: Constraint): Proof {
  const givens = setting.givens
    .filter(({ constraint }) => isSameTerm(constraint.type, wanted.type))
    .map(({ name, constraint }): Proof => ({ name, constraint, rule: 'given', premises: [] }));
  const held = [...givens.flatMap((given) => selectionsFrom(setting, given)), ...givens].find(
    ({ constraint }) => isSameConstraint(constraint, wanted),
  );
  if (held) return held;
  for (const instance of setting.instances) {
    const premises = premisesOf(instance, wanted)?.map((premise) => prove(setting, premise));
    if (premises) return { constraint: wanted, rule: 'instance', name: instance.name, premises };
  }
  throw new Error(`nothing proves ${showConstraint(wanted)}`);
}

function selectionsFrom(setting: Setting, proof: Proof): Proof[] {
  const { class: owner, type } = proof.constraint;
  return superclassesOf(setting.classes, owner).flatMap((above, index) => {
    const selection: Proof = {
      constraint: { class: above, type },
      rule: 'superclass',
      name: `$p${index + 1}${owner}`,
      premises: [proof],
    };
    return [selection, ...selectionsFrom(setting, selection)];
  });
}

function isSameConstraint(left: Constraint, right: Constraint): boolean {
  return left.class === right.class && isSameTerm(left.type, right.type);
}

/** Why the dictionary is not one for the constraint; `null` if it is, whichever proof it follows. */
export function faultIn(
  setting: Setting,
  dictionary: Dictionary,
  wanted: Constraint,
): string | null {
  const { name, args } = dictionary;
  const premises = needsOf(setting, dictionary, wanted);
  if (typeof premises === 'string') {
    return `${code(showConstraint(wanted))} is needed, but ${quoted(name)} ${premises}.`;
  }
  if (premises.length !== args.length) {
    const needed = premises.length === 0 ? 'no argument' : counted(premises.length, 'argument');
    return `${quoted(name)} takes ${needed}, and you give it ${args.length || 'none'}.`;
  }
  const faults = premises.map((premise, index) => faultIn(setting, at(args, index), premise));
  return faults.find((fault) => fault !== null) ?? null;
}

/** What the dictionary's head must be applied to to prove the constraint, or else why it cannot. */
function needsOf(
  setting: Setting,
  dictionary: Dictionary,
  wanted: Constraint,
): Constraint[] | string {
  const { name } = dictionary;
  const isFor = (constraint: Constraint): string => `is for ${code(showConstraint(constraint))}`;
  const given = givenNamed(setting, name);
  if (given) return isSameConstraint(given.constraint, wanted) ? [] : isFor(given.constraint);

  const instance = instanceNamed(setting, name);
  if (instance) return premisesOf(instance, wanted) ?? isFor(instance.head);

  for (const { name: owner, superclasses } of setting.classes) {
    const above = superclasses.find((_, index) => isSameName(name, `$p${index + 1}${owner}`));
    if (!above) continue;
    const selected = { class: above, type: typeOf(setting, dictionary) ?? wanted.type };
    return isSameConstraint(selected, wanted)
      ? [{ class: owner, type: wanted.type }]
      : `selects ${code(showConstraint(selected))} here`;
  }
  if (/^\$p\d/i.test(name)) return 'selects no such thing';
  return /^\$f/i.test(name)
    ? 'names no instance for that'
    : 'is not among the parameters that the context gives';
}

/** The type that the dictionary is for; `null` if it leaves some part of that open. */
export function typeOf(setting: Setting, { name, args }: Dictionary): Type | null {
  const given = givenNamed(setting, name);
  if (given) return given.constraint.type;
  const types = args.map((arg) => typeOf(setting, arg));
  const instance = instanceNamed(setting, name);
  if (!instance) return types[0] ?? null;

  const bindings = new Map<string, Type>();
  for (const [index, { type }] of instance.context.entries()) {
    const found = types[index];
    if (found) bindings.set(type.name, found);
  }
  const isSettled = variablesIn(instance.head.type).every((variable) => bindings.has(variable));
  return isSettled ? substitute(instance.head.type, bindings) : null;
}
