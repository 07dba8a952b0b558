/**
 * A course, written straight into a server's database. Through the API, every learner would cost a
 * password hash and every question a compilation.
 */
import { randomBytes, randomUUID } from 'node:crypto';
import { loadCompiler } from '@specimen/compiler';
import { hashPassword } from 'better-auth/crypto';
import type { Level } from '../../content/presentation';
import { SESSION_SECONDS } from '../../server/auth/auth';
import { SessionCookie } from '../../server/auth/session-cookie';
import type { Role } from '../../server/courses/access';
import { inChunks } from '../../server/db/chunks';
import { drawVariants, type Frozen } from '../../server/sets/draw';
import { drawFor } from '../../server/sets/slots';
import { MINUTE_MS } from '../../server/study/day';
import type { LiveServer } from './server';

export const PASSWORD = 'the same for everyone';

export interface Person {
  readonly userId: string;
  readonly memberId: string;
  readonly email: string;
  /** Of a session that is signed in. */
  readonly cookie: string;
}

export interface Course {
  readonly courseId: string;
  readonly instructor: Person;
  readonly learners: readonly Person[];
}

export async function seedCourse(server: LiveServer, size: number): Promise<Course> {
  const courseId = randomUUID();
  const createdAt = new Date();
  const expiresAt = new Date(Number(createdAt) + SESSION_SECONDS * 1000);
  const cookies = new SessionCookie(server.secret, server.settings.publicOrigin);
  const password = await hashPassword(PASSWORD);

  return server.withDatabase(async (db) => {
    async function enrol(role: Role, count: number): Promise<Person[]> {
      const people = Array.from({ length: count }, (_, index) => {
        const [userId, token] = [randomUUID(), randomBytes(16).toString('hex')];
        const [name, email] = [`${role} ${index + 1}`, `${userId}@example.test`];
        return { userId, memberId: randomUUID(), name, email, token };
      });
      await inChunks(people, async (some) => {
        await db.user.createMany({
          data: some.map(({ userId: id, name, email }) => ({ id, name, email, role })),
        });
        const login = { providerId: 'credential', password };
        await db.account.createMany({
          data: some.map(({ userId }) => ({ ...login, id: userId, accountId: userId, userId })),
        });
        await db.session.createMany({
          data: some.map(({ userId, token }) => ({ id: userId, userId, token, expiresAt })),
        });
        const member = { courseId, role, origin: 'roster', createdAt };
        await db.member.createMany({
          data: some.map(({ memberId: id, token, ...person }) => ({ ...member, ...person, id })),
        });
      });
      return people.map(({ token, ...person }) => ({
        ...person,
        cookie: cookies.headerFor(token),
      }));
    }

    await db.course.create({ data: { id: courseId, title: 'Compilers', zone: 'UTC', createdAt } });
    const [instructor] = await enrol('instructor', 1);
    if (!instructor) throw new Error('the course has no instructor');
    return { courseId, instructor, learners: await enrol('learner', size) };
  });
}

export interface ExamPlan {
  /** The type of each question. */
  readonly types?: readonly string[];
  readonly level?: Level;
  /** How many variants of each question are generated. Every learner gets their own copy of one. */
  readonly variants?: number;
  /** By default in two hours. */
  readonly closesAt?: Date;
}

/** Publishes an exam that is open now and has all its papers. Resolves to the id of the set. */
export async function seedExam(
  server: LiveServer,
  { courseId, learners }: Course,
  plan: ExamPlan = {},
): Promise<string> {
  const { types = ['erasure-boxing', 'erasure-bound'], level = 1, variants = 1 } = plan;
  const setId = randomUUID();
  const compiler = await loadCompiler();
  const drawn: Frozen[][] = [];
  for (const type of types) {
    const draws = Array.from({ length: variants }, () => drawFor({ type, level }));
    drawn.push(await drawVariants(compiler, draws));
  }

  const now = new Date();
  const closesAt = plan.closesAt ?? new Date(Number(now) + 120 * MINUTE_MS);
  const dates = { createdAt: now, opensAt: now, dueAt: closesAt, closesAt };
  const rules = { kind: 'exam', limitMinutes: 60, tries: 1, scoring: 'best', latePenalty: 0 };
  const papers = learners.map(({ memberId }) => ({ id: randomUUID(), setId, memberId }));

  await server.withDatabase(async (db) => {
    await db.problemSet.create({
      data: { id: setId, courseId, title: 'Exam', ...dates, ...rules },
    });
    await inChunks(papers, (data) => db.paper.createMany({ data }));
    for (const [index, frozen] of drawn.entries()) {
      const copyOf = (number: number): Frozen['row'] & { id: string } => {
        const original = frozen[number % frozen.length];
        if (!original) throw new Error('a question needs at least one variant');
        return { ...original.row, id: randomUUID() };
      };
      const { id: sampleId, type } = await db.variant.create({ data: copyOf(0) });
      const { id: itemId } = await db.item.create({
        data: { id: randomUUID(), setId, position: index + 1, type, level, points: 1, sampleId },
      });
      const served = papers.map(({ id }, number) => ({ paperId: id, variant: copyOf(number) }));
      await inChunks(served, async (some) => {
        await db.variant.createMany({ data: some.map(({ variant }) => variant) });
        await db.response.createMany({
          data: some.map(({ paperId, variant: { id: variantId } }) => {
            const fingerprint = `${setId} ${variantId}`;
            return { id: randomUUID(), paperId, itemId, try: 1, variantId, fingerprint };
          }),
        });
      });
    }
    await db.problemSet.update({ where: { id: setId }, data: { publishedAt: now } });
  });
  return setId;
}
