import { randomUUID } from 'node:crypto';
import { variantOf } from '../../attempts/variants';
import type { Role } from '../../courses/access';
import { generateWaitingSets } from '../../sets/generate';
import type { Order } from '../../sets/items';
import type { Schedule } from '../../sets/schedule';
import type { openSite } from './site';

type Site = Awaited<ReturnType<typeof openSite>>;

/** Half an hour into the window of `EXAM` and `HOMEWORK`. The course is in Berlin, at UTC+2. */
export const DURING = new Date('2026-06-01T09:30+02:00');

export const EXAM = {
  kind: 'exam',
  title: 'Midterm',
  opensAt: '2026-06-01T09:00',
  dueAt: '2026-06-01T12:00',
  limitMinutes: 60,
} satisfies Schedule;

export const HOMEWORK = {
  kind: 'homework',
  title: 'Sheet 1',
  opensAt: '2026-06-01T09:00',
  dueAt: '2026-06-08T09:00',
  lateUntil: '2026-06-10T09:00',
  latePenalty: 25,
  tries: 2,
  scoring: 'best',
} satisfies Schedule;

export function questions(id: string, count = 1, points = 2): Order {
  return { drill: { kind: 'type', id, level: 1 }, count, points };
}

/** A course with an instructor. People are put straight into it, which spares hashing their passwords. */
export async function openClassroom(site: Site) {
  const courseId = randomUUID();
  await site.db.course.create({
    data: { id: courseId, title: 'Compilers', zone: 'Europe/Berlin', createdAt: DURING },
  });

  async function enrol(role: Role, name = `A ${role}`) {
    const visitor = await site.guest();
    const userId = (await site.auth.identify(new Headers({ cookie: visitor.cookie })))?.id ?? '';
    await site.db.user.update({ where: { id: userId }, data: { isAnonymous: false, name } });
    const memberId = randomUUID();
    await site.db.member.create({
      data: { id: memberId, courseId, userId, role, name, origin: 'invitation', createdAt: DURING },
    });
    return Object.assign(visitor, { userId, memberId });
  }
  const instructor = await enrol('instructor');
  const { sets } = instructor.api;

  async function draft(schedule: Schedule, orders = [questions('erasure-boxing', 2)]) {
    const { title, kind } = schedule;
    const setId = await sets.create.mutate({ courseId, requestId: randomUUID(), title, kind });
    await sets.reschedule.mutate({ setId, schedule });
    for (const order of orders) {
      await sets.addItems.mutate({ setId, requestId: randomUUID(), ...order });
    }
    return setId;
  }

  /** The site's clock must be before the set's close. */
  async function publish(setId: string) {
    await sets.publish.mutate({ setId });
    await generateWaitingSets(site);
    return setId;
  }

  /** A member's responses in the order of the questions and tries, each with its key. */
  async function responsesOf(setId: string, { memberId }: { memberId: string }) {
    const rows = await site.db.response.findMany({
      where: { paper: { setId, memberId } },
      include: { variant: true },
      orderBy: [{ item: { position: 'asc' } }, { try: 'asc' }],
    });
    return rows.map((row) => ({ ...row, variant: variantOf(row.variant) }));
  }

  /** Saves an answer over whatever is stored, and resolves to the receipt and the new revision. */
  async function type({ api }: typeof instructor, id: string, answer: string) {
    const { revision: base } = await site.db.response.findUniqueOrThrow({ where: { id } });
    const save = {
      id,
      writer: randomUUID(),
      base,
      revision: base + 1,
      answer,
      form: '{}',
      seconds: 30,
    };
    return { ...(await api.responses.save.mutate(save)), revision: save.revision };
  }

  return { courseId, instructor, enrol, draft, publish, responsesOf, type };
}
