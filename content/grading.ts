/** From a learner's text to a mark, with nothing but the frozen key. */
import { z } from 'zod';
import { tidy } from './kit/tidy';
import { ANSWER_LIMIT_BYTES } from './limits';
import { isMisconceptionId, MISCONCEPTIONS, type MisconceptionId } from './misconceptions';
import type { Language, Mark, Reading } from './presentation';
import { Unreadable, type Key, type QuestionType } from './question-type';

export function read<S, P, A>(
  type: QuestionType<Language, S, P, A>,
  text: string,
  verbatim = false,
): Reading {
  const answer = parse(type, text, verbatim);
  return answer instanceof Unreadable
    ? { readable: false, message: answer.message }
    : { readable: true, understood: type.write(answer) };
}

export function mark<S, P, A>(
  type: QuestionType<Language, S, P, A>,
  frozenKey: unknown,
  text: string,
): Mark {
  const key = keySchema(type).parse(frozenKey);
  const answer = parse(type, text, key.verbatim === true);
  if (answer instanceof Unreadable) {
    const feedback = answer.message;
    return { status: 'unreadable', score: 0, understood: null, feedback, misconception: null };
  }
  const { score, remarks, misconception } = type.grade(key, answer);
  return {
    status: statusOf(score),
    score,
    understood: type.write(answer),
    feedback: misconception ? `${remarks} ${MISCONCEPTIONS[misconception].correction}` : remarks,
    misconception,
  };
}

function statusOf(score: number): Mark['status'] {
  if (score === 1) return 'correct';
  return score > 0 ? 'partial' : 'wrong';
}

/** By type. zod compiles each schema at its first use, which costs more than grading does. */
const keySchemas = new WeakMap<object, z.ZodType>();

export function keySchema<S, P, A>(type: QuestionType<Language, S, P, A>): z.ZodType<Key<S, A>> {
  const schema = keySchemas.get(type) ?? newKeySchema(type);
  keySchemas.set(type, schema);
  return schema as z.ZodType<Key<S, A>>;
}

function newKeySchema<S, P, A>(type: QuestionType<Language, S, P, A>): z.ZodType<Key<S, A>> {
  const misconception = z.custom<MisconceptionId>(isMisconceptionId);
  return z.object({
    subject: type.subjectSchema,
    answer: type.answerSchema,
    mistakes: z.array(z.object({ misconception, answer: type.answerSchema })),
    reasons: z.record(z.string(), z.string()).optional(),
    verbatim: z.literal(true).optional(),
  });
}

function parse<S, P, A>(
  type: QuestionType<Language, S, P, A>,
  text: string,
  verbatim: boolean,
): A | Unreadable {
  if (isPastLimit(text)) {
    return new Unreadable(
      `The answer is longer than the limit of ${ANSWER_LIMIT_BYTES / 1024} KB.`,
    );
  }
  try {
    return type.parse(tidy(text), verbatim);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function isPastLimit(text: string): boolean {
  return (
    text.length > ANSWER_LIMIT_BYTES || new TextEncoder().encode(text).length > ANSWER_LIMIT_BYTES
  );
}
