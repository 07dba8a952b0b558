/** What a roster's columns can mean. Shared with the page. */
import { z } from 'zod';

export const meaningSchema = z.enum([
  'name',
  'firstName',
  'lastName',
  'email',
  'studentId',
  'login',
  'lmsId',
  'section',
]);
export type Meaning = z.infer<typeof meaningSchema>;

/** The column of each meaning that has one, from 0. */
export const mappingSchema = z.partialRecord(meaningSchema, z.int().min(0).max(1000));
export type Mapping = z.infer<typeof mappingSchema>;

/** By the labels that `TextDecoder` takes. Excel's plain “CSV” is in the code page of its Windows. */
export const ENCODINGS = {
  'UTF-8': 'UTF-8',
  'windows-1252': 'Western European (Excel’s CSV on Windows)',
  macintosh: 'Western European (Excel’s CSV on an older Mac)',
  'UTF-16LE': 'UTF-16 (Excel’s Unicode Text)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1254': 'Turkish',
  gb18030: 'Chinese, simplified',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
} as const;
export type Encoding = keyof typeof ENCODINGS;

/** Where the instructor knows better than the guess. */
export const choicesSchema = z.object({
  encoding: z.enum(Object.keys(ENCODINGS) as Encoding[]).optional(),
  sheet: z.int().min(0).optional(),
  /** 0 if there is no header. */
  headerLine: z.int().min(0).optional(),
  mapping: mappingSchema.optional(),
  leftOut: z.array(z.int()).max(10_000).optional(),
});
export type Choices = z.infer<typeof choicesSchema>;
