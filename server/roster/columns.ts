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

/** Where the instructor knows better than the guess. */
export const choicesSchema = z.object({
  sheet: z.int().min(0).optional(),
  /** 0 if there is no header. */
  headerLine: z.int().min(0).optional(),
  mapping: mappingSchema.optional(),
  leftOut: z.array(z.int()).max(10_000).optional(),
});
export type Choices = z.infer<typeof choicesSchema>;
