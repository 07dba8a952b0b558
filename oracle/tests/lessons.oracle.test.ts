import { join, resolve } from 'node:path';
import { Diagnostic, loadCompiler } from '@specimen/compiler';
import { describe, expect, test } from 'vitest';
import { thrownBy } from '@/content/kit/java/stack-trace';
import { Folder } from '@/content/teaching/folder';
import { notationOf } from '@/content/teaching/notations';
import { LESSONS } from '@/content/teaching/outline';
import { RECORDING_EXTENSION } from '@/content/teaching/recording';
import { lessonFolder, readLessonFiles } from '@/server/lessons/files';
import { askDotnet } from '../dotnet';
import { askGhc } from '../ghc';
import { askJavac } from '../javac';
import { replay } from '../recordings';
import { askRustc, askRustcAlone } from '../rustc';
import { mapInParallel } from '../tools';

const compiler = await loadCompiler({ verify: true });
const everyFile = LESSONS.flatMap(({ id }) => {
  const files = readLessonFiles(id);
  const folder = new Folder(compiler, files);
  const path = (name) => join(lessonFolder(id), name);
  return [...files].map(([name, text]) => ({ path: path(name), name, text, files, folder }));
});

/** What our compiler does not read is left to the recordings. */
function listingsIn(language) {
  return everyFile
    .filter(({ name }) => notationOf(name)?.language === language)
    .map((file) => ({ ...file, ours: file.folder.verdict(file.name) }))
    .filter(({ ours }) => !(ours instanceof Diagnostic && ours.kind === 'unsupported'));
}

/** `read` gives the comparable part of the facts and of a run, ours or the real compiler's. */
async function expectAgreement(listings, verdicts, read) {
  expect(listings.length).toBeGreaterThan(0);
  for (const [index, { path, name, folder, ours }] of listings.entries()) {
    const theirs = verdicts[index];
    const kind =
      ours instanceof Diagnostic ? 'rejected' : 'diverges' in ours.facts ? 'diverges' : 'builds';
    expect.soft(kind, `${path}\n${theirs.stderr ?? ''}`).toBe(theirs.kind);
    if (kind !== 'builds' || theirs.kind !== 'builds') continue;

    const run = folder.build(name).hasMain ? await folder.run(name) : null;
    // javac is given every program under one name, and a stack trace has it.
    const stderr = run?.stderr.replaceAll(name, 'Main.java');
    const ourRun = run && { stdout: run.stdout, stderr, succeeded: run.outcome === 'finished' };
    const view = (facts, one) => [read(facts, one), one?.stdout, one?.succeeded];
    expect.soft(view(ours.facts, ourRun), path).toEqual(view(theirs.facts ?? theirs, theirs.run));
  }
}

describe('the lessons’ listings', () => {
  test('rustc agrees on the instances and the output', async () => {
    const all = listingsIn('rust');
    const fails = ({ ours }) => ours instanceof Diagnostic || 'diverges' in ours.facts;
    const [building, failing] = [all.filter((one) => !fails(one)), all.filter(fails)];
    const verdicts = [
      ...(await askRustc(building.map(({ text }) => text))),
      ...(await mapInParallel(failing, ({ text }) => askRustcAlone(text))),
    ];
    await expectAgreement([...building, ...failing], verdicts, ({ instances }) => instances);
  });

  test('javac agrees on the descriptors, casts, boxings, bridges and exceptions', async () => {
    const listings = listingsIn('java');
    const verdicts = await askJavac(listings.map(({ text }) => text));
    await expectAgreement(listings, verdicts, ({ methods, bridges }, run) => {
      const thrown = run && thrownBy(run);
      return [methods, new Set(bridges), thrown?.exception, thrown?.line];
    });
  });

  test('the CLR agrees on the bodies and the output', async () => {
    const listings = listingsIn('csharp');
    const verdicts = await askDotnet(listings.map(({ text }) => text));
    await expectAgreement(listings, verdicts, ({ instances }) => instances);
  });

  test('GHC agrees on the dictionaries and the output', async () => {
    const listings = listingsIn('haskell');
    const verdicts = await askGhc(listings.map(({ text }) => text));
    await expectAgreement(listings, verdicts, ({ dictionaries }) =>
      Object.fromEntries(Object.entries(dictionaries).map(([name, all]) => [name, all.toSorted()])),
    );
  });
});

// To record again: npx vitest run --project oracles lessons --update
describe('the lessons’ recordings', () => {
  const recordings = everyFile.filter(({ name }) => name.endsWith(RECORDING_EXTENSION));
  test.for(recordings.map((file) => [file.path, file]))('%s', async ([, { path, text, files }]) => {
    await expect(await replay(text, files)).toMatchFileSnapshot(resolve(path));
  });
});
