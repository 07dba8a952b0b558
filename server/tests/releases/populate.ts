/** Puts some of everything into a database, through the API wherever that has a way. */
import { randomUUID } from 'node:crypto';
import { questionTypes } from '@/content';
import { offerSetup } from '../../admin/roles';
import { closeExpiredPapers } from '../../papers/close';
import { DAY_MS } from '../../study/day';
import { packageOf } from '../support/anki';
import { DURING, EXAM, HOMEWORK, openClassroom, questions } from '../support/classroom';
import { Visitor, type openSite } from '../support/site';
import { Student } from '../support/student';
import { PASSWORD, type Cast } from './views';

type Site = Awaited<ReturnType<typeof openSite>>;
type Room = Awaited<ReturnType<typeof openClassroom>>;
type Learner = Awaited<ReturnType<typeof join>>;

const WRONG = '40 boxings, 1 unboxing';
const PASTED = `fn show<T: std::fmt::Debug>(value: T) {
    println!("<{:?}>", value);
}

fn main() {
    show(-3);
    show("é");
}
`;

const request = () => ({ requestId: randomUUID() });
const wait = ({ clock }: Site, days: number) => (clock.now = new Date(+clock.now + days * DAY_MS));

export async function populate(site: Site): Promise<Cast> {
  site.clock.now = DURING;
  const room = await openClassroom(site);
  await appointAdministrator(site);
  await room.instructor.api.courses.setCode.mutate({ courseId: room.courseId, isOpen: true });
  const learners = [await join(site, room, 1), await join(site, room, 2)];
  const absent = { identity: { name: 'Learner 3', studentId: '00417' }, role: 'learner' } as const;
  await room.instructor.api.courses.addPerson.mutate({
    ...request(),
    ...absent,
    courseId: room.courseId,
  });

  await doHomework(room, learners);
  await sitExam(site, room, learners);
  await practise(site, learners[0]);
  await study(site, learners[0]);
  const guest = await site.guest();
  await guest.api.attempts.giveUp.mutate({ id: await guest.practise(), text: 'no idea' });
  await guest.startQuiz();

  // Sessions end by the real clock.
  const expiresAt = new Date('2200-01-01');
  await site.db.session.updateMany({ data: { expiresAt } });
  // On SQLite the product leaves these two tables empty.
  await site.db.installation.create({
    data: { id: 1, secretFingerprint: site.auth.sign('fingerprint') },
  });
  await site.db.verification.create({
    data: { id: 'unused', identifier: '', value: '', expiresAt },
  });
  return {
    now: site.now().toISOString(),
    courseId: room.courseId,
    instructor: { cookie: room.instructor.cookie },
    learners: [...learners.map(({ email }) => ({ email })), { cookie: guest.cookie }],
  };
}

async function signUp(site: Site, name: string) {
  const email = `${name.toLowerCase().replace(' ', '')}@example.test`;
  const visitor = new Visitor(site.origin);
  await visitor.auth('sign-up/email', { name, email, password: PASSWORD });
  return Object.assign(visitor, { email });
}

async function appointAdministrator(site: Site) {
  const token = (await offerSetup(site.db, site.now())).split('/').at(-1);
  const { api } = await signUp(site, 'Administrator');
  await api.admin.acceptLink.mutate({ purpose: 'setup', token });
  await api.admin.inviteInstructor.mutate({ label: 'A colleague' });
}

async function join(site: Site, { courseId }: Room, number: number) {
  const visitor = await signUp(site, `Learner ${number}`);
  const { joinCode: code } = await site.db.course.findUniqueOrThrow({ where: { id: courseId } });
  await visitor.api.courses.join.mutate({ code });
  const { id: memberId, userId } = await site.db.member.findFirstOrThrow({
    where: { user: { email: visitor.email } },
  });
  return Object.assign(visitor, { memberId, userId });
}

/** With a pasted program, a second try, an override, and a draft that is still open. */
async function doHomework(room: Room, [first, second]: Learner[]) {
  const { sets, gradebook } = room.instructor.api;
  const setId = await room.draft({ ...HOMEWORK, lateUntil: '2026-09-01T09:00' });
  const { pasteId } = await sets.paste.mutate({
    setId,
    ...request(),
    text: PASTED,
    language: null,
  });
  await sets.addPasted.mutate({ setId, ...request(), pasteId, number: 1, points: 3 });
  await room.publish(setId);

  async function submit(learner: Learner, id: string, answer: string) {
    const { revision } = await room.type(learner, id, answer);
    await learner.api.responses.submit.mutate({ id, revision });
  }
  for (const { api } of [first, second]) await api.papers.start.mutate({ setId });
  const [boxing, other, pasted] = await room.responsesOf(setId, first);
  await submit(first, boxing.id, WRONG);
  await submit(first, other.id, WRONG);
  await submit(first, pasted.id, pasted.variant.answer);
  await first.api.papers.tryAgain.mutate({ setId, id: boxing.id });
  const [, again] = await room.responsesOf(setId, first);
  await submit(first, again.id, again.variant.answer);
  const { paperId, itemId } = other;
  await gradebook.override.mutate({ setId, paperId, itemId, points: 0.5, reason: 'Appeal' });
  await room.type(second, (await room.responsesOf(setId, second))[0].id, '2 boxings, and');
}

/** One hands in and one runs out of time. A faulty key is regraded, and a question is dropped. */
async function sitExam(site: Site, room: Room, learners: Learner[]) {
  const { sets, gradebook } = room.instructor.api;
  const orders = [questions('erasure-boxing'), questions('mono-instances', 2, 1.5)];
  const setId = await room.publish(await room.draft(EXAM, orders));
  await sets.allow.mutate({
    setId,
    memberId: learners[1].memberId,
    extraMinutes: 15,
    extendedDueAt: null,
  });
  for (const learner of learners) {
    await learner.api.papers.start.mutate({ setId });
    for (const { id, variant } of await room.responsesOf(setId, learner)) {
      await room.type(learner, id, variant.answer);
    }
  }

  const [faulty, , last] = await room.responsesOf(setId, learners[0]);
  const key = { ...faulty.variant.key, answer: { boxings: 40, unboxings: 1 } };
  const body = JSON.stringify({ ...faulty.variant, key, answer: WRONG });
  await site.db.variant.update({ where: { id: faulty.variantId }, data: { body } });
  await learners[0].api.papers.handIn.mutate({ setId });
  wait(site, 1);
  await closeExpiredPapers(site);

  const scope = { setId, itemId: faulty.itemId, solveAgain: true };
  const { digest } = await gradebook.previewRegrade.mutate(scope);
  await gradebook.regrade.mutate({ ...scope, digest });
  await gradebook.drop.mutate({ setId, itemId: last.itemId, dropped: true, reason: 'Unclear' });
  await sets.release.mutate({ setId, when: '2026-06-02T12:00' });
  wait(site, 1);
}

async function practise(site: Site, learner: Learner) {
  const { attempts, lessons } = learner.api;
  for (const [index, type] of questionTypes.entries()) {
    const id = await learner.practise(type.id, 1 + (index % 3));
    await attempts.submit.mutate({ id, text: (await site.variantOf(id)).answer });
  }
  await attempts.submit.mutate({ id: await learner.practise('erasure-boxing'), text: WRONG });
  await attempts.giveUp.mutate({ id: (await learner.startQuiz()).attemptId, text: '' });
  await lessons.mark.mutate({ lesson: 'erasure', isRead: true });
}

/** Some weeks of reviews, with each kind of event that the API can log. */
async function study(site: Site, learner: Learner) {
  const student = new Student(learner, ['mine'], 'Europe/Berlin');
  await student.choose({ retention: 0.85 });
  const own = [
    ...(await student.write('What is *erased*?')),
    ...(await student.write('A {{c1::bridge}} casts its {{c2::argument}}.', { kind: 'cloze' })),
    ...(await student.write('vtable', { kind: 'reversed' })),
  ];
  for (const [days, tags] of [
    [0, ['mine']],
    [1, []],
    [9, ['mine']],
    [20, ['mine']],
  ] as const) {
    wait(site, days);
    student.tags = [...tags];
    for (const rating of [3, 1, 4, 2, 3] as const) {
      const card = (await student.hand()).cards.find(({ content }) => content.kind !== 'skill');
      if (card) await student.rate(card, rating);
    }
  }
  await student.undo();
  for (const kind of ['suspend', 'bury', 'unbury', 'unsuspend', 'reset'] as const) {
    await student.command([own[0]], { kind });
  }
  await student.command([own[1]], { kind: 'reschedule', days: 30 });
  await student.command([own[2]], { kind: 'suspend' });

  const where = { userId: learner.userId, subject: 'erasure-boxing', ordinal: 1 };
  const { id: cardId } = await site.db.card.findFirstOrThrow({ where });
  const { attemptId: id } = await learner.api.study.serveSkill.mutate({ cardId });
  await learner.api.attempts.submit.mutate({ id, text: (await site.variantOf(id)).answer });

  const scheduled = { type: 2, queue: 2, due: 10, ivl: 9, reps: 3 };
  const form = new FormData();
  const deck = await packageOf(
    [{ guid: 'g', fields: ['kind', '* -> *'], cards: [scheduled] }],
    'anki21b',
  );
  form.set('file', new File([Buffer.from(deck)], 'deck.apkg'));
  const headers = { cookie: learner.cookie, origin: site.origin };
  const imported = await fetch(`${site.origin}/api/trpc/transfer.import`, {
    method: 'POST',
    headers,
    body: form,
  });
  if (!imported.ok) throw new Error(await imported.text());
}
