/**
 * Any short output that is the same on every JVM. With no plan to replay, the explanation gives the
 * overloads that javac picked, and the casts on the line that throws.
 */
import type { ErasureAnalysis } from '@specimen/compiler';
import { reasonForCast, translationOf } from '../../kit/java/sites';
import { unique } from '../../kit/lists';
import { ABOUT_OUTPUT, shortRun, VERBATIM } from '../../kit/pasted-output';
import { boundedTable, code, excerpted, note, paragraph } from '../../kit/prose';
import type { Explanation, Step } from '../../presentation';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { write } from './answers';
import { RULE_STEP } from './explain';
import type { AnySolved, Subject } from './model';

const HASHED_BY_VALUE = /^(String|Integer|Long|Short|Byte|Character|Boolean|Double|Float)$/;
const KEY = /\b(?:Hash)?(?:Map|Set)\b(?!\s*(?:\.|;|<>))(?:\s*<\s*([\w.]+))?/g;

export function subjectsIn(program: Pasted<'java'>): Candidate<Subject, null>[] {
  async function ask(): Promise<Asking<Subject, null>> {
    const { stdout, stderr, succeeded } = await shortRun(program);
    if (!succeeded && !/^Exception in thread "main" [^]*\.java:\d+\)$/m.test(stderr)) {
      decline('The run fails, and no line of the program is to blame.');
    }
    if (/\w@[\da-f]+\b/.test(stdout) || mayShowIdentity(program)) {
      decline('What it prints may depend on identity hash codes, which differ from run to run.');
    }
    if (/\bgetClass\b/.test(program.code) && /[iI]terator\s*\(/.test(program.code)) {
      decline('It may print the name of an iterator’s class, which differs between JDKs.');
    }
    return { subject: VERBATIM, plan: null };
  }
  return [{ about: ABOUT_OUTPUT, ask }];
}

/** Errs on the side of yes. */
function mayShowIdentity({ code: text, analysis: { methods } }: Pasted<'java'>): boolean {
  const isHashedByValue = (type = ''): boolean =>
    HASHED_BY_VALUE.test(type) ||
    methods.some(({ declared }) => declared.owner === type && declared.name === 'hashCode');
  const calls = methods.flatMap(({ sites }) => sites).filter((site) => site.kind === 'call');
  const asksForHash = calls.some(({ callee, arguments: types }) => {
    const [owner, name = ''] = callee.split('.');
    if (!/hash(code)?$/i.test(name)) return false;
    return types.length === 0
      ? !isHashedByValue(owner)
      : types.some((type) => /^[A-Z]/.test(type) && !isHashedByValue(type));
  });
  const keys = Array.from(text.matchAll(KEY), ([, type]) => type);
  const hasTable = /\bnew\s+(java\.util\.)?Hash(Map|Set)\b/.test(text);
  return asksForHash || (hasTable && (keys.length === 0 || !keys.every(isHashedByValue)));
}

export function explainPasted({ analysis, answer }: Omit<AnySolved, 'plan'>): Explanation {
  const { throwsAt } = answer;
  return {
    graph: null,
    translation: translationOf(analysis),
    steps: [
      RULE_STEP,
      ...overloadSteps(analysis),
      ...(throwsAt === null ? [] : [throwStep(analysis, throwsAt)]),
      note('The whole run', [], { kind: 'verbatim', text: write(answer) }),
    ],
  };
}

function overloadSteps({ methods }: ErasureAnalysis): Step[] {
  const isOverloaded = (callee: string): boolean =>
    methods.filter(({ declared }) => callee.endsWith(`.${declared.name}`)).length > 1;
  const calls = methods
    .flatMap(({ sites }) => sites)
    .filter((site) => site.kind === 'call')
    .filter((site) => site.calleeLine !== null && site.arguments.length > 0)
    .filter(({ callee }) => !callee.endsWith('<init>') && isOverloaded(callee));
  if (calls.length === 0) return [];
  const rows = calls.map((site) => [
    `${excerpted(site.excerpt.text)}, line ${site.excerpt.line}`,
    code(site.arguments.join(', ')),
    `${code(`${site.callee}(${site.parameters.join(', ')})`)}, line ${site.calleeLine}`,
  ]);
  const lines = unique(calls.map(({ excerpt }) => excerpt.line));
  const tables = boundedTable(['Call', 'Static types', 'javac picks'], rows);
  return [note('The methods that javac picks', lines, ...tables)];
}

function throwStep({ methods }: ErasureAnalysis, line: number): Step {
  const casts = methods.flatMap((method) =>
    method.sites
      .filter((site) => site.kind === 'cast')
      .filter(({ isCast, excerpt }) => isCast && excerpt.line === line)
      .map((site) => paragraph(reasonForCast(site, method, excerpted(site.excerpt.text)))),
  );
  const opening = paragraph(
    'The run stops here, and what it printed before stays printed.',
    casts.length > 0 && 'A cast is checked against the object’s own class, and this line casts:',
  );
  return note(`Line ${line} throws`, [line], opening, ...casts);
}
