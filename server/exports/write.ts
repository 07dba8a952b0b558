/** The files of an export. This takes seconds, so a server does it in a worker. */
import type { Refusable } from '../compute/refusal';
import { thaw, type FrozenSet } from './draw';
import type { Format } from './formats';
import { writeJson } from './json';
import { writeMoodle } from './lms/moodle';
import { writeQti } from './lms/qti';
import type { Paper } from './pdf';

export interface Writing {
  readonly set: FrozenSet;
  /** With `pdf` it is the forms, which are for students, and with `key` their solutions. */
  readonly file: Format | 'key';
  readonly paper: Paper;
}

export async function writeExport({ set: frozen, file, paper }: Writing): Promise<Uint8Array> {
  const set = thaw(frozen);
  switch (file) {
    case 'pdf':
      return (await import('./pdf')).printForms(set, paper);
    case 'key':
      return (await import('./pdf')).printKey(set, paper);
    case 'moodle':
      return writeMoodle(set);
    case 'qti':
      return writeQti(set);
    case 'json':
      return writeJson(set);
  }
}

/** A pasted program may hold a character that the PDF's fonts lack. */
export async function writeOrRefuse(writing: Writing): Promise<Refusable<Uint8Array>> {
  try {
    return { value: await writeExport(writing) };
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'UnprintableText') throw error;
    return {
      refusal: `${error.message} Change the program that has it, or choose another format.`,
    };
  }
}

/** Why a PDF cannot have this title; `null` if it can. It is asked before anything is drawn. */
export async function unprintableTitle(title: string): Promise<string | null> {
  const { printableTitle, UnprintableText } = await import('./pdf');
  try {
    printableTitle(title);
    return null;
  } catch (error) {
    if (error instanceof UnprintableText) return error.message;
    throw error;
  }
}
