/** Every type, on programs that no generator wrote. The real compilers' recorded verdicts judge the keys. */
import { existsSync, readFileSync } from 'node:fs';
import { loadCompiler } from '@specimen/compiler';
import { beforeAll, describe, expect, test } from 'vitest';
import { gradeAnswer, solveAgain } from '..';
import { keySchema } from '../grading';
import { showTerm } from '../kit/haskell/types';
import { unnested } from '../kit/java/types';
import { questionsIn } from '../pasting';
import { variantSchema } from '../presentation';
import { questionType, REGISTRY } from '../registry';
import { lmsFormOf } from '../sets/lms';
import { programsIn } from './programs';
import { expectWellFormed, proseOf } from './prose';

const SAMPLE = 12;
const compiler = await loadCompiler();

const runOf = ({ stdout, stderr = [], outcome }) => ({
  stdout: stdout.join('\n'),
  stderr: stderr.join('\n'),
  succeeded: outcome === 'finished',
});

function javaFacts(lines: string[]) {
  const all = lines.map((line) => {
    const [, bridge, method, descriptor] = /^(bridge )?(\S+) (\S+)/.exec(line);
    const count = (name) => Number(new RegExp(`  ${name} (\\d+)`).exec(line)?.[1] ?? 0);
    const checkcasts = / {2}casts (.*?)(?: {2}|$)/.exec(line)?.[1].split(', ') ?? [];
    return {
      bridge,
      method,
      descriptor,
      checkcasts,
      boxes: count('boxes'),
      unboxes: count('unboxes'),
    };
  });
  return {
    methods: Object.fromEntries(all.filter((one) => !one.bridge).map((one) => [one.method, one])),
    bridges: all.filter((one) => one.bridge),
  };
}

/** `Program.Id: __Canon | int`. */
function nativeBodies(line: string) {
  const [method, list] = line.split(': ');
  return list.split(' | ').map((body) => ({ function: method, arguments: body }));
}

const EVIDENCE = {
  rust: ({ kind, instances, run, vtables = [], virtualCalls = {} }) => ({
    facts: kind === 'diverges' ? { diverges: true } : { instances },
    run,
    dispatch: { vtables, virtualCalls },
  }),
  java: ({ facts, run }) => ({ facts: javaFacts(facts), run: run && runOf(run) }),
  haskell: ({ run }) => ({ run: run && runOf(run) }),
  csharp: ({ facts }) => ({ trials: { clr: { bodies: facts.flatMap(nativeBodies) } } }),
};

/** `name: $dEq; 2 × $fEq[] $dEq`, as a list with repeats. */
function dictionariesOf({ facts }, binding: string) {
  const line = facts.find((one) => one.startsWith(`${binding}: `)).slice(binding.length + 2);
  return line.split('; ').flatMap((entry) => {
    const [, count = 1, dictionary] = /^(?:(\d+) × )?(.*)/.exec(entry);
    return Array(Number(count)).fill(dictionary);
  });
}

/** A recording has neither reads nor calls nor probes nor sizes. These keys must be borne out by what it has. */
const BORNE_OUT = {
  'size-sharing'({ subject, answer }, { instances }) {
    for (const [index, name] of subject.functions.entries()) {
      expect(answer[index]).toBeGreaterThan(0);
      expect(answer[index]).toBeLessThanOrEqual(instances[name].length);
    }
  },
  'strategy-tradeoff'({ subject, answer }, { instances }) {
    expect(answer[0]).toBe(subject.functions.flatMap((name) => instances[name]).length);
  },
  'erasure-checkcast'({ answer }, verdict) {
    const casts = Object.values(javaFacts(verdict.facts).methods).flatMap((one) => one.checkcasts);
    expect(casts.map(unnested)).toEqual(
      expect.arrayContaining(answer.flatMap(({ types }) => types)),
    );
  },
  'dictionary-translation'({ subject, answer }, verdict) {
    const passed = answer.slice(1).flatMap(({ terms }) => terms.map(showTerm));
    expect(passed.sort()).toEqual(dictionariesOf(verdict, subject.binding).sort());
  },
  'ghc-dfun'({ subject, answer }, verdict) {
    expect(dictionariesOf(verdict, subject.binding)).toContain(showTerm(answer.term));
  },
};

describe.each(['rust', 'java', 'haskell', 'csharp'] as const)('pasted %s', (language) => {
  const questions = [];
  const declined = [];
  beforeAll(async () => {
    for (const { name, text, verdictFile } of programsIn(language, SAMPLE)) {
      const offering = await questionsIn(compiler, text, language);
      const verdict = existsSync(verdictFile) && JSON.parse(readFileSync(verdictFile, 'utf8'));
      for (const outcome of 'outcomes' in offering ? offering.outcomes : []) {
        const where = `${name}: ${outcome.variant?.type ?? outcome.type}, ${outcome.variant?.about ?? outcome.about}`;
        ('variant' in outcome ? questions : declined).push({ ...outcome, where, verdict });
      }
    }
  });

  test('no type fails, and each says why it declines', () => {
    const faults = declined.filter((one) => 'fault' in one);
    expect(faults.map(({ where, fault }) => `${where}: ${fault.stack}`)).toEqual([]);
    for (const { reason } of declined) {
      expect(reason).toMatch(/^.{20,}\.$/);
      expectWellFormed(reason);
    }
  });

  test('most types find a question', () => {
    const types = REGISTRY.filter((type) => type.language === language);
    const found = new Set(questions.map(({ variant }) => variant.type));
    expect(found.size).toBeGreaterThan(types.length / 2);
  });

  test('each key agrees with the real compiler’s recorded verdict', () => {
    const recorded = questions.filter(({ verdict }) => verdict);
    expect(recorded.length).toBeGreaterThan(10);
    for (const { variant, answerFrom, verdict, probes, where } of recorded) {
      const evidence = { ...EVIDENCE[language](verdict), probes };
      if (variant.type in BORNE_OUT) BORNE_OUT[variant.type](variant.key, verdict);
      else expect(answerFrom(evidence), where).toBe(variant.answer);
    }
  });

  test('its key earns full marks, also pasted, and no misconception does', () => {
    for (const { variant, where } of questions) {
      const stored = variantSchema.parse(JSON.parse(JSON.stringify(variant)));
      const pasted = `\ufeff${variant.answer.replaceAll(' ', '\u00a0').replaceAll('\n', '\r\n')}\r\n`;
      expect(gradeAnswer(stored, pasted), where).toMatchObject({ status: 'correct' });
      const type = questionType(variant.type);
      for (const { answer } of keySchema(type).parse(stored.key).mistakes) {
        const mark = gradeAnswer(stored, type.write(answer));
        expect(mark.score, where).toBeLessThan(1);
        expectWellFormed(mark.feedback);
      }
    }
  });

  test('no wrong choice for Moodle is a right answer', () => {
    for (const { variant, where } of questions) {
      const { choices = [] } = lmsFormOf(variant).input;
      for (const { text } of choices.filter(({ isRight }) => !isRight)) {
        if (text === 'none at all') continue;
        const most = variant.type === 'mono-instances' ? 0 : 0.99;
        expect(gradeAnswer(variant, text).score, `${where}: ${text}`).toBeLessThanOrEqual(most);
      }
    }
  });

  test('prompts and explanations are well formed, and point at what exists', () => {
    for (const { variant, where } of questions) {
      const { source, prompt, explanation } = variant;
      const lines = source.split('\n');
      prompt.blocks.flatMap(proseOf).forEach(expectWellFormed);
      let end = [0, 0];
      for (const place of prompt.input.places ?? []) {
        expect(lines[place.line - 1].slice(place.start, place.end), where).toMatch(/^\S+$/);
        expect(place.line > end[0] || place.start >= end[1], where).toBe(true);
        end = [place.line, place.end];
      }
      for (const { title, blocks, lines: lit, worklist, proof } of explanation.steps) {
        [title, ...blocks.flatMap(proseOf)].forEach(expectWellFormed);
        for (const line of lit) expect(lines[line - 1], where).toBeDefined();
        for (const node of worklist?.done ?? []) {
          expect(explanation.graph.nodes[node]).toBeDefined();
        }
        if (proof) expect(explanation.trees[proof.tree], where).toBeDefined();
      }
    }
  });

  test('a key that has gone wrong is solved again, with its explanation', async () => {
    for (const type of REGISTRY.filter((each) => each.language === language)) {
      const [first, ...others] = questions
        .map((one) => one.variant)
        .filter((one) => one.type === type.id);
      const other = others.find(({ answer }) => answer !== first.answer);
      if (!other) continue;
      const key = { ...first.key, answer: other.key.answer };
      const damaged = { ...first, key, answer: other.answer, explanation: other.explanation };
      expect(await solveAgain(compiler, damaged)).toEqual(first);
    }
  });
});
