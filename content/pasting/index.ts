/** From the text that an instructor pastes to its questions, or to what is wrong with it. */
import type { Compiler, Diagnostic, DiagnosticKind } from '@specimen/compiler';
import { isDiagnostic } from '../evidence';
import { capitalised } from '../kit/prose';
import { LANGUAGES } from '../languages';
import { PASTE_LIMITS } from '../limits';
import { languageSchema, type Language } from '../presentation';
import type { Pasted } from '../question-type';
import { askAll, pasted, type Outcome } from './questions';
import {
  evidentLanguage,
  excessIn,
  lookalikeIn,
  placeOf,
  withPlainLines,
  withPlainSpaces,
  type Problem,
} from './text';

export interface Rejection extends Problem {
  readonly kind: DiagnosticKind;
  /** The text of the line at fault, after tidying. */
  readonly excerpt: string | null;
  readonly notes: readonly Problem[];
}

export interface Offering {
  readonly language: Language;
  /** Its source is the text after tidying, which is what a learner sees. */
  readonly program: Pasted<Language>;
  readonly outcomes: readonly Outcome<Language>[];
}

export async function questionsIn(
  compiler: Compiler,
  text: string,
  chosen: Language | null,
): Promise<Offering | Rejection> {
  if (new TextEncoder().encode(text).length > PASTE_LIMITS.bytes) {
    const message = `The program of a question has at most ${PASTE_LIMITS.bytes / 1024} KB.`;
    return rejection('limit', '', { message, place: null });
  }
  const lines = withPlainLines(text);
  if (lines === '\n') {
    return rejection('invalid', '', { message: 'There is no program.', place: null });
  }
  const excess = excessIn(lines);
  if (excess) return rejection('limit', lines, excess);

  const evident = evidentLanguage(lines, languageSchema.options);
  const language = chosen ?? evident;
  if (language === null) {
    const message = 'It is not evident which language this is. Choose one.';
    return rejection('invalid', '', { message, place: null });
  }
  const source = withPlainSpaces(language, lines);
  try {
    const program = pasted(compiler, language, source);
    return { language, program, outcomes: await askAll(compiler, language, program) };
  } catch (error) {
    if (!isDiagnostic(error)) throw error;
    const lookalike = lookalikeIn(language, source);
    if (lookalike) return rejection('invalid', source, lookalike);
    const notes = error.notes.map((note) => problemOf(source, note));
    if (evident !== null && evident !== language) {
      const message = `It was read as ${LANGUAGES[language].name}, and looks like ${LANGUAGES[evident].name}.`;
      notes.push({ message, place: null });
    }
    return { ...rejection(error.kind, source, problemOf(source, error)), notes };
  }
}

function rejection(kind: DiagnosticKind, source: string, problem: Problem): Rejection {
  const excerpt = problem.place && (source.split('\n')[problem.place.line - 1] ?? null);
  return { ...problem, kind, excerpt, notes: [] };
}

/** A span may lie in the prelude, which is no place in this program. */
function problemOf(source: string, { message, span }: Diagnostic['notes'][number]): Problem {
  return {
    message: `${capitalised(message)}.`,
    place: span?.source.text === source ? placeOf(source, span.start) : null,
  };
}
