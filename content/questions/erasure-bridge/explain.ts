import type { ErasedLine, Override } from '@specimen/compiler';
import { translationOf } from '../../kit/java/sites';
import { unnested } from '../../kit/java/types';
import { unique } from '../../kit/lists';
import { code, counted, note, paragraph } from '../../kit/prose';
import { lineOf } from '../../kit/source';
import type { Explanation, Step } from '../../presentation';
import { write } from './answers';
import { overridesOf, type SolvedBridge } from './model';
import { reasonFor } from './reasons';

export function explain({ analysis, source, answer }: SolvedBridge): Explanation {
  const overrides = overridesOf(analysis);
  const { listing } = analysis;
  const rule = note(
    'When javac adds a bridge',
    unique(
      overrides.map(({ inherited }) => lineOf(source, ` ${inherited.declared.owner}<T`)),
    ).filter(Boolean),
    paragraph(
      'The JVM finds an override by its name and its erased types, the result included. A call through a supertype asks for the supertype’s erased signature.',
      'If a class’s method erases differently, javac adds a bridge with that signature, which casts the arguments and calls the real method.',
    ),
    paragraph(
      'A method that only shares the name is an overload. It overrides nothing, so it gets no bridge.',
    ),
  );
  const steps = unique(overrides.map(({ owner }) => owner)).map((owner) =>
    stepOf(
      owner,
      overrides.filter((override) => override.owner === owner),
      listing,
    ),
  );
  const whole = {
    ...note(`In all: ${bridgesCounted(answer.length)}`, [], {
      kind: 'verbatim',
      text: write(answer),
    }),
    translationLines: steps.flatMap(({ translationLines = [] }) => translationLines),
  };
  return { graph: null, translation: translationOf(analysis), steps: [rule, ...steps, whole] };
}

function stepOf(
  owner: string,
  overrides: readonly Override[],
  listing: readonly ErasedLine[],
): Step {
  const bridges = overrides.filter(({ outcome }) => outcome === 'bridged').length;
  const lines = unique(
    overrides.flatMap(({ line, implementationLine }) => [line, implementationLine ?? line]),
  );
  const step = note(
    `${code(unnested(owner))} gets ${bridgesCounted(bridges)}`,
    lines,
    ...overrides.map((override) => paragraph(reasonFor(override))),
  );
  return { ...step, translationLines: bridgeLinesOf(owner, listing) };
}

/** The lines that have no source, and come under the class's heading. */
function bridgeLinesOf(owner: string, listing: readonly ErasedLine[]): number[] {
  let current: string | undefined;
  return listing.flatMap(({ sourceLine, parts }, index) => {
    const text = parts.map((part) => part.text).join('');
    current = /\b(?:class|interface) (\w+)/.exec(text)?.[1] ?? current;
    return sourceLine === null && current === unnested(owner) ? [index] : [];
  });
}

function bridgesCounted(count: number): string {
  return count === 0 ? 'no bridge' : counted(count, 'bridge');
}
