/** How a request comes by a learner's cards, options and day. */
import { insertOnce, type ProfileRow, type Queries } from '../db/database';
import type { Learner } from '../learner';
import { studyDayOf } from './day';
import { deal, sharedCards, sharedFingerprint } from './deal';
import { DEFAULT_OPTIONS, optionsSchema, type Options } from './options';

/** A learner's studies at one instant. */
export interface Study extends Pick<Learner, 'userId' | 'library'> {
  readonly db: Queries;
  readonly profile: ProfileRow;
  readonly options: Options;
  readonly zone: string;
  readonly now: Date;
  readonly today: number;
}

/** For reading. The first time, and after an upgrade, it deals the cards that everyone has. */
export async function openStudy(learner: Learner): Promise<Study> {
  const { db, userId, library } = learner;
  const profile = await db.studyProfile.findUnique({ where: { userId } });
  if (profile?.library === sharedFingerprint(library)) return studyOf(learner, db, profile);
  return changeStudy(learner, (study) => Promise.resolve({ ...study, db }));
}

/** For writing: one transaction, which no other change to this learner's cards overlaps. */
export async function changeStudy<Result>(
  learner: Learner,
  change: (study: Study) => Promise<Result>,
): Promise<Result> {
  const { userId, library } = learner;
  if ((await learner.db.studyProfile.count({ where: { userId } })) === 0) {
    const data = { userId, options: '{}', library: '' };
    await insertOnce(learner.db.studyProfile.create({ data }));
  }
  return learner.db.$transaction(async (db) => {
    const profile = await lockProfile(db, userId);
    const fingerprint = sharedFingerprint(library);
    if (profile.library !== fingerprint) {
      await deal(db, userId, { source: { in: ['library', 'skill'] } }, sharedCards(library));
      await db.studyProfile.update({ where: { userId }, data: { library: fingerprint } });
    }
    return change(studyOf(learner, db, profile));
  });
}

function lockProfile(db: Queries, userId: string): Promise<ProfileRow> {
  return db.studyProfile.update({ where: { userId }, data: { nextPosition: { increment: 0 } } });
}

function studyOf(learner: Learner, db: Queries, profile: ProfileRow): Study {
  const chosen = optionsSchema.partial().parse(JSON.parse(profile.options));
  const options = { ...DEFAULT_OPTIONS, ...chosen };
  const zone = options.zone ?? profile.zone ?? 'UTC';
  const now = learner.now();
  const { userId, library } = learner;
  return { db, userId, library, profile, options, zone, now, today: studyDayOf(now, zone) };
}

/** The browser says which zone its clock is in. */
export async function openStudyIn(learner: Learner, zone: string | undefined): Promise<Study> {
  const study = await openStudy(learner);
  if (zone === undefined || zone === study.profile.zone) return study;
  const { db, userId } = learner;
  return studyOf(learner, db, await db.studyProfile.update({ where: { userId }, data: { zone } }));
}

export function saveOptions(learner: Learner, options: Options): Promise<void> {
  return changeStudy(learner, async ({ db, userId }) => {
    await db.studyProfile.update({ where: { userId }, data: { options: JSON.stringify(options) } });
  });
}

/** Sets, and does not add, so that a retry counts once. */
export function allowExtraNew(learner: Learner, extraNew: number): Promise<void> {
  return changeStudy(learner, async ({ db, userId, today }) => {
    await db.studyProfile.update({ where: { userId }, data: { extraNew, extraDay: today } });
  });
}
