/**
 * The plan of a program. Each line that it prints is a verb, which shows the overload that was
 * picked, and a noun, which shows the class of the object.
 */
import { z } from 'zod';
import type { Family } from '../../kit/java/families';
import { outputSchema } from '../../kit/output';
import type { Verbatim } from '../../kit/pasted-output';
import type { Solved } from '../../question-type';

export type Value =
  /** A new object of this class, or a string. */
  | { readonly kind: 'new'; readonly type: string }
  | { readonly kind: 'variable'; readonly name: string }
  /** An element of the program's one list. */
  | { readonly kind: 'element'; readonly index: number }
  /** A new object, passed through a method that casts it to `T`. */
  | { readonly kind: 'forced'; readonly type: string };

export type Callee =
  /** The static overloads. */
  | { readonly kind: 'overloads' }
  /** The instance methods, through a variable of the generic class or of its subclass. */
  | { readonly kind: 'service' | 'provider' }
  /** `println`, of the value joined to a word or of its `toString()`. */
  | { readonly kind: 'joined' | 'described' }
  | { readonly kind: 'helper'; readonly helper: Helper };

export type Statement =
  | {
      readonly kind: 'declare';
      readonly type: string;
      readonly name: string;
      readonly value: Value;
    }
  | { readonly kind: 'call'; readonly callee: Callee; readonly value: Value }
  /** Over the list. */
  | {
      readonly kind: 'loop';
      readonly type: string;
      readonly name: string;
      readonly body: Statement;
    }
  /** A call of a helper that takes the whole list. */
  | { readonly kind: 'pass-list'; readonly helper: Helper }
  /** Makes the list, with one good element that it copies from another or is given. */
  | { readonly kind: 'fill'; readonly isCopy: boolean }
  /** Adds the intruder to it. */
  | { readonly kind: 'pollute'; readonly how: Pollution };

/** Through a raw variable, a raw parameter, or a cast to `T`. */
export type Pollution = 'alias' | 'parameter' | 'cast';

/** A generic method, of one `T` or of a `List<T>`. It takes the list if its body is a loop. */
export interface Helper {
  readonly name: string;
  readonly bound: string;
  readonly body: Statement;
}

export interface Plan {
  readonly family: Family;
  /** The parameter of each static overload, narrowest first. */
  readonly overloads: readonly string[];
  readonly helpers: readonly Helper[];
  /** Whether the subclass overrides the generic class's method, besides overloading it. */
  readonly isOverridden: boolean;
  /** The class of what is put in the list by stealth: the second kind, or `String`. */
  readonly intruder: string;
  readonly main: readonly Statement[];
}

export const answerSchema = z.object({
  output: outputSchema,
  /** The line that throws; `null` if the run ends well. */
  throwsAt: z.int().nullable(),
});
export type Answer = z.infer<typeof answerSchema>;

/** `null` for a generated program. */
export type Subject = Verbatim | null;

export type SolvedOutput = Solved<'java', Subject, Plan, Answer>;
/** A pasted program has no plan. */
export type AnySolved = Solved<'java', Subject, Plan | null, Answer>;

/** A helper's parameter, if that is one value. */
export const GUEST = 'item';

/** The first kind and its supertypes, narrowest first, as the family's verbs are. */
export function ladderOf({ kinds, base }: Family): string[] {
  return [kinds[0], base, 'Object'];
}

export function isSubtype({ kinds, base }: Family, type: string, other: string): boolean {
  return type === other || other === 'Object' || (other === base && kinds.includes(type));
}

export const QUESTION =
  'What does this program print? If an exception stops it, on which line is that thrown?';

export function runRule(subject: Subject): string {
  const file = subject ? 'this file' : '`Main.java`';
  return `Warnings do not stop it, and \`java\` runs it. The line of an exception is the first of ${file} in its stack trace.`;
}
