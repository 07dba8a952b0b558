/** `specimen verify FILE`: the questions that a program offers, each with the real compiler's key. */
import { extname } from 'node:path';
import { LIMITS, loadCompiler } from '@specimen/compiler';
import { LANGUAGES } from '@/content';
import { counted } from '@/content/kit/prose';
import { questionsIn, type Rejection } from '@/content/pasting';
import type { Declined } from '@/content/pasting/questions';
import type { Problem } from '@/content/pasting/text';
import { languageSchema, type Language } from '@/content/presentation';
import { judgeFor } from '@/oracle/verify';
import { verifyPasted, type CheckedKey } from '@/oracle/verify-pasted';
import { STATUS_OF } from '../compile';
import { Exit, fail, STATUS } from '../exit';
import { readSource } from '../files';
import { printLines } from '../output';

export async function verifyFile(path: string): Promise<void> {
  const { text } = await readSource(path, LIMITS.sourceBytes);
  const language = languageOf(path);
  const offering = await questionsIn(await loadCompiler(), text, language);
  if ('kind' in offering) throw new Exit(STATUS_OF[offering.kind], rendered(path, offering));

  const judge = await judgeFor(language).version();
  const [checked = []] = await verifyPasted(language, [offering]);
  if (typeof checked === 'string') fail(STATUS.failed, checked.trimEnd());
  const declined = offering.outcomes.filter((outcome) => 'reason' in outcome);
  const faults = declined.filter((one) => 'fault' in one);
  for (const { fault } of faults) console.error(`error: ${String(fault)}`);
  const agreeing = checked.filter(({ variant, theirs }) => theirs === variant.answer).length;
  if (agreeing < checked.length || faults.length > 0) process.exitCode = STATUS.failed;
  await printLines([
    ...checked.flatMap((key) => describeKey(key, judge)),
    ...declined.map(describeDeclined),
    checked.length === 0
      ? `${path}: ${judge} accepts it, and no question applies`
      : `${path}: ${agreeing} of ${counted(checked.length, 'key')} agree with ${judge}`,
  ]);
}

function languageOf(path: string): Language {
  const extensionOf = (language: Language): string => extname(LANGUAGES[language].fileName);
  const { options } = languageSchema;
  return (
    options.find((language) => extensionOf(language) === extname(path).toLowerCase()) ??
    fail(
      STATUS.refused,
      `${path}: only files that end in ${options.map(extensionOf).join(', ')} are read`,
    )
  );
}

function rendered(path: string, rejection: Rejection): string {
  const { kind, excerpt, place, notes } = rejection;
  const line = (heading: string, { message, place: at }: Problem): string =>
    `${heading}: ${path}${at ? `:${at.line}:${at.column}` : ''}: ${message}`;
  return [
    line(kind === 'unsupported' ? kind : 'error', rejection),
    ...(excerpt !== null && place ? [`  ${excerpt}`, `  ${'^'.padStart(place.column)}`] : []),
    ...notes.map((note) => line('note', note)),
  ].join('\n');
}

function describeKey({ variant, theirs, complaint }: CheckedKey, judge: string): string[] {
  const heading = `${variant.type}, ${variant.about}`;
  const onOneLine = (answer: string): string => answer.replaceAll('\n', ' / ');
  if (theirs === variant.answer) return [`agrees     ${heading}: ${onOneLine(theirs)}`];
  return [
    `DIFFERS    ${heading}`,
    `  ours: ${onOneLine(variant.answer)}`,
    `  ${judge}: ${complaint ?? onOneLine(theirs ?? 'no single answer')}`,
  ];
}

function describeDeclined({ type, about, reason }: Declined): string {
  return `not asked  ${type}${about ? `, ${about}` : ''}: ${reason}`;
}
