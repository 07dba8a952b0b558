/** What a course knows of a person, whether it was typed or imported. */
import { z } from 'zod';
import { storable } from '@/content/storable';
import { MAX_EMAIL_LENGTH } from '../auth/credentials';
import type { MemberRow } from '../db/database';
import { lineOfText } from '../trpc/inputs';

const MAX_NAME_LENGTH = 200;
const MAX_ID_LENGTH = 64;
const MAX_SECTION_LENGTH = 500;

/** Any script will do. It is to catch a slip, such as two addresses in one cell. */
const EMAIL = /^[^\s@,;:<>]+@[^\s@,;:<>.]+(\.[^\s@,;:<>.]+)+$/;

function optional(schema: z.ZodString): z.ZodType<string | null, string | null | undefined> {
  return z
    .string()
    .nullish()
    .transform((text) => (text && storable(text).trim() ? text : null))
    .pipe(schema.nullable());
}

export const identitySchema = z.object({
  name: lineOfText('A name', MAX_NAME_LENGTH).normalize(),
  email: optional(
    lineOfText('An email address', MAX_EMAIL_LENGTH).regex(EMAIL, {
      error: ({ input }) =>
        `“${String(input).slice(0, MAX_EMAIL_LENGTH)}” is not an email address.`,
    }),
  ),
  studentId: optional(lineOfText('A student id', MAX_ID_LENGTH)),
  lmsId: optional(lineOfText('A Canvas id', MAX_ID_LENGTH)),
  login: optional(lineOfText('A login', MAX_EMAIL_LENGTH)),
  section: optional(lineOfText('A section', MAX_SECTION_LENGTH).normalize()),
});
export type Identity = z.infer<typeof identitySchema>;

export const FIELD_NAMES: Record<keyof Identity, string> = {
  name: 'name',
  email: 'email',
  studentId: 'student id',
  lmsId: 'Canvas id',
  login: 'login',
  section: 'section',
};
export const FIELDS = identitySchema.keyof().options;

/** The fields that tell people apart, the surest first. Case does not count in them. */
export const KEYS = ['lmsId', 'studentId', 'email', 'login'] as const;
export type Key = (typeof KEYS)[number];

export function keyOf(person: Identity, key: Key): string | null {
  return person[key]?.toLowerCase() ?? null;
}

export function identityOf({ name, email, studentId, lmsId, login, section }: MemberRow): Identity {
  return { name, email, studentId, lmsId, login, section };
}

/** For the audit log, in which two people may have one name. */
export function describePerson({ name, studentId, email, login }: Identity): string {
  const detail = studentId ?? email ?? login;
  return detail === null ? name : `${name} (${detail})`;
}

export function describeChanges(before: Identity, after: Identity): string[] {
  return FIELDS.filter((field) => before[field] !== after[field]).map(
    (field) => `${FIELD_NAMES[field]}: ${before[field] ?? 'none'} → ${after[field] ?? 'none'}`,
  );
}
