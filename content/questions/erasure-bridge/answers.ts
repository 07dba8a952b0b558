/** Reading, writing and grading a list of bridges. */
import { compareEntries, diagnose, type Comparison } from '../../kit/entries';
import { readSignatures } from '../../kit/java/read-signatures';
import { folded, printSignature, typesOf, unnested, type Signature } from '../../kit/java/types';
import { unique } from '../../kit/lists';
import { counted, listOf, quoted, sentences } from '../../kit/prose';
import { withHint } from '../../kit/tokens';
import { Unreadable, type Grade, type Key } from '../../question-type';
import type { Answer } from './model';

export const HINT =
  'Write a line for each bridge, like `Task: Object call(int)` or `Task.call(I)Ljava/lang/Object;`, or write `none`.';

const NOTHING = /^\(?(none|nothing|no bridges?( methods?)?|0|∅|-)\)?\.?$/i;
const MAX_ENTRIES_NAMED = 6;
/** The explanation has the rest. */
const MAX_REASONS = 2;

export function parse(text: string): Answer {
  if (NOTHING.test(text)) return [];
  return withHint(HINT, () => {
    const bridges = readSignatures(text);
    if (bridges.length === 0) throw new Unreadable('No bridge is named.');
    for (const bridge of bridges) {
      const signature = quoted(printSignature(bridge));
      if (!bridge.name) throw new Unreadable(`Give the name of the method ${signature}.`);
      if (!bridge.owner) throw new Unreadable(`Say which class has ${signature}.`);
    }
    return bridges;
  });
}

export function write(answer: Answer): string {
  return answer.length === 0 ? 'none' : answer.map(writeBridge).join('\n');
}

export function writeBridge(bridge: Signature): string {
  return unnested(`${bridge.owner}: ${printSignature(bridge)}`);
}

export function placeOf({ owner, name }: Signature): string {
  return unnested(`${owner}.${name}`).toLowerCase();
}

export function grade(key: Key<null, Answer>, answer: Answer): Grade {
  const { score, right, near, missing, extra } = compare(key.answer, answer);
  const total = key.answer.length === 0 ? 'no bridge' : counted(key.answer.length, 'bridge');
  if (score === 1) return { score, remarks: `Yes: javac generates ${total}.`, misconception: null };

  const misspelt = near.map(({ given }) => given);
  const places = unique([...misspelt, ...missing, ...extra].map(placeOf));
  const remarks = sentences(
    key.answer.length === 0
      ? 'javac generates no bridge.'
      : `javac generates ${total}, and you have ${right.length} right.`,
    misspelt.length > 0 && `The right method with the wrong types: ${describe(misspelt)}.`,
    missing.length > 0 && `Missing: ${describe(missing)}.`,
    extra.length > 0 && `Not generated: ${describe(extra)}.`,
    ...places.flatMap((place) => key.reasons?.[place] ?? []).slice(0, MAX_REASONS),
  );
  const misconception = diagnose(key.mistakes, answer, (any) => compare(key.answer, any).errors);
  return { score, remarks, misconception };
}

function compare(key: Answer, answer: Answer): Comparison<Signature> {
  return compareEntries(key, answer, {
    place: placeOf,
    content: (bridge) => folded(typesOf(bridge).join()),
  });
}

function describe(bridges: Answer): string {
  return listOf(
    bridges.map((bridge) => quoted(writeBridge(bridge))),
    MAX_ENTRIES_NAMED,
  );
}
