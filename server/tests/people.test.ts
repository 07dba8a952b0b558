import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { beforeEach, describe, expect, test } from 'vitest';
import { handleDownload } from '../account/download';
import { deleteAccount } from '../account/delete';
import { issueLink } from '../admin/links';
import { offerAdministratorResets } from '../admin/passwords';
import { offerSetup } from '../admin/roles';
import type { Role } from '../courses/access';
import { WRONG_CODES } from '../courses/code';
import { learnerOf } from '../learner';
import { generateWaitingSets } from '../sets/generate';
import { DAY_MS } from '../study/day';
import { DURING, EXAM, HOMEWORK, openClassroom } from './support/classroom';
import { openSite, refusal, times, Visitor } from './support/site';

const site = await openSite();
beforeEach(() => void (site.clock.now = DURING));
site.clock.now = DURING;

const PASSWORD = 'a long enough password';
const tokenOf = (link: string | null | undefined) => link?.split('/').at(-1) ?? '';
const viewerOf = ({ cookie }: Visitor) => site.auth.identify(new Headers({ cookie }));

/** Made from a guest, which spares hashing a password. */
async function account(email = `${randomUUID()}@example.test`) {
  const visitor = await site.guest();
  const userId = (await viewerOf(visitor))?.id ?? '';
  await site.db.user.update({
    where: { id: userId },
    data: { isAnonymous: false, email, name: 'Eve' },
  });
  return Object.assign(visitor, { userId });
}

const leave = ({ userId }: { userId: string }) => deleteAccount(learnerOf(site, userId));

describe('the site', async () => {
  const rivals = await times(4, () => account());
  const earlier = tokenOf(await offerSetup(site.db, DURING));
  const printed = [
    tokenOf(await offerSetup(site.db, DURING)),
    tokenOf(await issueLink(site.db, DURING, { purpose: 'setup', label: 'another server’s' })),
  ];
  const open = (token = '') =>
    new Visitor(site.origin).api.admin.openLink.query({ purpose: 'setup', token });
  const opened = [await open(earlier), await open(printed[0]), await open(printed[0])];
  const race = await Promise.allSettled(
    rivals.map(({ api }, index) =>
      api.admin.acceptLink.mutate({ purpose: 'setup', token: printed[index % 2] ?? '' }),
    ),
  );
  const root = rivals[race.findIndex(({ status }) => status === 'fulfilled')];
  if (!root) throw new Error('nobody became the administrator');
  const { admin } = root.api;

  test('set-up links can be looked at freely, and make one administrator', async () => {
    expect(opened.map(Boolean)).toEqual([true, true, true]);
    expect(await open(earlier)).toBeNull();
    expect(await site.db.user.findMany({ where: { role: 'administrator' } })).toMatchObject([
      { id: root.userId },
    ]);
    expect(await offerSetup(site.db, DURING)).toBeNull();
  });

  test('signing up cannot set a role', async () => {
    const visitor = new Visitor(site.origin);
    await visitor.auth('sign-up/email', {
      email: 'a@example.test',
      name: '',
      password: PASSWORD,
      role: 'administrator',
    });
    expect(await viewerOf(visitor)).toMatchObject({ email: 'a@example.test', role: 'learner' });
  });

  test('a reset link works once, sets the password and signs out everywhere', async () => {
    const [old, fresh] = [new Visitor(site.origin), new Visitor(site.origin)];
    const email = 'reset@example.test';
    await old.auth('sign-up/email', { email, name: '', password: PASSWORD });
    const earlier = tokenOf(await admin.offerReset.mutate({ email }));
    const token = tokenOf(await admin.offerReset.mutate({ email: ' Reset@Example.test' }));
    const reset = (token: string) =>
      fresh.api.admin.resetPassword.mutate({ token, password: 'another password' });
    await expect(reset(earlier)).rejects.toMatchObject(refusal('NOT_FOUND'));
    await reset(token);
    await expect(reset(token)).rejects.toMatchObject(refusal('NOT_FOUND'));
    expect(await viewerOf(old)).toBeNull();
    expect((await fresh.auth('sign-in/email', { email, password: PASSWORD })).status).toBe(401);
    expect((await fresh.auth('sign-in/email', { email, password: 'another password' })).ok).toBe(
      true,
    );
  });

  test('the operator can get a reset link for the administrator', async () => {
    const [offer, ...others] = await offerAdministratorResets(site.db, DURING);
    const link = await admin.openLink.query({ purpose: 'reset', token: tokenOf(offer?.path) });
    expect([link, ...others]).toEqual([{ label: (await viewerOf(root))?.email }]);
  });

  test('an invitation to teach is stored hashed, serves one purpose once, expires and can be revoked', async () => {
    const invite = async (label: string) => tokenOf(await admin.inviteInstructor.mutate({ label }));
    const [good, revoked, late] = [
      await invite('good'),
      await invite('revoked'),
      await invite('late'),
    ];
    expect(JSON.stringify(await site.db.link.findMany())).not.toContain(good);
    const { links } = await admin.overview.query();
    await admin.revokeLink.mutate({ id: links.find(({ label }) => label === 'revoked')?.id ?? '' });

    const [teacher, other] = [await account(), await account()];
    const accept = (
      { api }: Visitor,
      token: string,
      purpose: 'setup' | 'instructor' = 'instructor',
    ) => api.admin.acceptLink.mutate({ purpose, token });
    await expect(accept(teacher, good, 'setup')).rejects.toMatchObject(refusal('NOT_FOUND'));
    await expect(accept(root, good)).rejects.toThrow('still good for someone else');
    await accept(teacher, good);
    expect(await viewerOf(teacher)).toMatchObject({ role: 'instructor' });
    for (const token of [good, revoked]) {
      await expect(accept(other, token)).rejects.toThrow('has been used');
    }
    site.clock.now = new Date(DURING.getTime() + 14 * DAY_MS);
    await expect(accept(other, late)).rejects.toThrow('has expired');
  });

  test('the last administrator hands over before going', async () => {
    const heir = await account();
    await admin.setRole.mutate({ userId: heir.userId, role: 'instructor' });
    await expect(admin.setRole.mutate({ userId: root.userId, role: 'learner' })).rejects.toThrow(
      'stays',
    );
    await expect(leave(root)).rejects.toThrow('only administrator');
    await admin.setRole.mutate({ userId: heir.userId, role: 'administrator' });
    await leave(root);
    expect(await viewerOf(root)).toBeNull();
  });
});

async function openCourse() {
  const room = await openClassroom(site);
  const { courseId } = room;
  const { courses } = room.instructor.api;
  const person = async (memberId: string) =>
    (await courses.people.query({ courseId })).people.find(({ id }) => id === memberId);
  return {
    ...room,
    courses,
    person,
    async invite(name: string, role: Role = 'learner', email?: string) {
      const input = { courseId, requestId: randomUUID(), identity: { name, email }, role };
      const memberId = await courses.addPerson.mutate(input);
      return { memberId, token: tokenOf((await person(memberId))?.link) };
    },
    async code() {
      await courses.setCode.mutate({ courseId, isOpen: true });
      return { code: (await courses.people.query({ courseId })).code?.text ?? '' };
    },
    async log() {
      const entries = await site.db.auditEntry.findMany({
        where: { courseId },
        orderBy: { id: 'asc' },
      });
      return entries.map(({ summary }) => summary);
    },
  };
}

describe('a personal link', () => {
  test('goes to one account, even in a race, and can be taken back', async () => {
    const { courseId, courses, invite, person, log } = await openCourse();
    const { memberId, token } = await invite('Ada');
    const rivals = await times(3, () => account());
    const race = await Promise.allSettled(
      rivals.map(({ api }) => api.courses.acceptInvitation.mutate({ token })),
    );
    const [holder, ...others] = rivals.filter((_, index) => race[index]?.status === 'fulfilled');
    expect(others).toEqual([]);
    expect(await holder?.api.courses.acceptInvitation.mutate({ token })).toBe(courseId);

    await courses.reissueInvitation.mutate({ courseId, memberId });
    expect(await holder?.api.courses.list.query()).toEqual([]);
    expect(await holder?.api.courses.openInvitation.query({ token })).toBeNull();
    const fresh = tokenOf((await person(memberId))?.link);
    expect(await holder?.api.courses.openInvitation.query({ token: fresh })).toMatchObject({
      name: 'Ada',
    });
    expect(await log()).toEqual([
      'Invited Ada as learner',
      'Accepted the invitation of Ada',
      'Issued a new invitation to Ada',
    ]);
  });

  test('cannot be made from the database, is hidden from assistants, and is not used up by its instructor', async () => {
    const { courseId, courses, invite, enrol, code } = await openCourse();
    const { memberId, token } = await invite('Ada', 'instructor');
    const { invitation } = await site.db.member.findUniqueOrThrow({ where: { id: memberId } });
    for (const forged of [`${invitation}`, `${invitation}${invitation}`, 'é'.repeat(48)]) {
      expect(await courses.openInvitation.query({ token: forged })).toBeNull();
    }
    const secret = (await code()).code;
    const assistant = await enrol('assistant');
    await assistant.api.courses.people.query({ courseId });
    await assistant.api.gradebook.auditLog.query({ courseId, page: 1 });
    expect(assistant.received.join()).not.toMatch(new RegExp(`${invitation}|${secret}`));
    await expect(courses.acceptInvitation.mutate({ token })).rejects.toThrow('still good for Ada');
  });

  test('comes in a mail merge in which no name is a formula', async () => {
    const { courseId, courses, invite } = await openCourse();
    const names = ['+1', '-1', '=HYPERLINK("x","y")', '@SUM(1)', 'Zoë; =1, "Z"'];
    const tokens = [];
    for (const name of names) tokens.push((await invite(name)).token);
    const rows: Record<string, string>[] = parse(await courses.mailMerge.query({ courseId }), {
      bom: true,
      columns: true,
    });
    expect(new Map(rows.map(({ Name, Link }) => [Name, Link]))).toEqual(
      new Map(
        tokens.map((token, at) => [
          `${at < 4 ? "'" : ''}${names[at]}`,
          `${site.origin}/invitation/${token}`,
        ]),
      ),
    );
  });
});

describe('the course code', () => {
  test('never makes a listed student, until the instructor links them, with their work', async () => {
    const room = await openCourse();
    const { courseId, courses, instructor } = room;
    const listed = await room.invite('Ada', 'learner', 'ada@example.test');
    const setId = await room.publish(await room.draft(EXAM));
    await instructor.api.sets.allow.mutate({
      setId,
      memberId: listed.memberId,
      extraMinutes: 30,
      extendedDueAt: null,
    });

    const claimant = await account('ada@example.test');
    expect(await claimant.api.courses.list.query()).toEqual([]);
    await claimant.api.courses.join.mutate({
      code: ` ${(await room.code()).code.toLowerCase().replace('-', ' ')}`,
    });
    const joined = await site.db.member.findFirstOrThrow({ where: { userId: claimant.userId } });
    expect(await room.person(joined.id)).toMatchObject({ origin: 'code', name: 'Eve' });
    expect(await room.person(listed.memberId)).toMatchObject({ account: null });

    await generateWaitingSets(site);
    await claimant.api.papers.start.mutate({ setId });
    const [first] = await room.responsesOf(setId, { memberId: joined.id });
    await room.type(
      { ...instructor, api: claimant.api } as typeof instructor,
      first?.id ?? '',
      'my answer',
    );
    await courses.linkToRoster.mutate({ courseId, memberId: joined.id, listedId: listed.memberId });

    expect(await room.person(joined.id)).toBeUndefined();
    expect(await room.person(listed.memberId)).toMatchObject({
      account: 'ada@example.test',
      link: null,
    });
    expect(await room.responsesOf(setId, listed)).toMatchObject([
      { id: first?.id, answer: 'my answer' },
      {},
    ]);
    expect(await claimant.api.papers.clock.query({ setId })).toMatchObject({
      stage: 'sitting',
      msLeft: 90 * 60_000,
    });
  });

  test('and then the personal link make one person, not two', async () => {
    const { courseId, invite, code } = await openCourse();
    const { memberId, token } = await invite('Ada');
    const { api, userId } = await account();
    await api.courses.join.mutate(await code());
    await api.courses.acceptInvitation.mutate({ token });
    expect(await site.db.member.findMany({ where: { courseId, role: 'learner' } })).toMatchObject([
      { id: memberId, userId },
    ]);
  });

  test('stops one account’s guessing, lets a class at that address in, and can be revoked', async () => {
    const { courseId, courses, code } = await openCourse();
    const right = await code();
    const guesser = (await account()).api.courses.join;
    const guess = () =>
      expect(guesser.mutate({ code: 'AAAAA-AAAAA' })).rejects.toThrow('No course has');
    await times(WRONG_CODES.points, guess);
    await expect(guesser.mutate(right)).rejects.toMatchObject(refusal('TOO_MANY_REQUESTS'));
    const joins = await times(2 * WRONG_CODES.points, async () =>
      (await account()).api.courses.join.mutate(right),
    );
    expect(new Set(joins)).toEqual(new Set([courseId]));
    await courses.setCode.mutate({ courseId, isOpen: false });
    await expect((await account()).api.courses.join.mutate(right)).rejects.toThrow('No course has');
  });
});

describe('people', () => {
  test('once removed cannot come back by code, and once restored get their papers', async () => {
    const { courseId, courses, enrol, code, publish, draft, responsesOf } = await openCourse();
    const learner = await enrol('learner');
    const { memberId } = learner;
    await courses.removePeople.mutate({ courseId, memberIds: [memberId] });
    const setId = await publish(await draft(HOMEWORK));
    await expect(learner.api.courses.join.mutate(await code())).rejects.toThrow('You were removed');
    await courses.restorePerson.mutate({ courseId, memberId });
    await generateWaitingSets(site);
    expect(await responsesOf(setId, learner)).toHaveLength(2);
  });

  test('change roles, but nobody both sees keys and sits the sets', async () => {
    const { courseId, courses, enrol, publish, draft } = await openCourse();
    const [idle, sitter] = [await enrol('learner'), await enrol('learner')];
    const make = ({ memberId }: typeof idle, role: Role) =>
      courses.editPerson.mutate({ courseId, memberId, identity: { name: 'Ada' }, role });
    await sitter.api.papers.start.mutate({ setId: await publish(await draft(HOMEWORK)) });
    await make(idle, 'assistant');
    expect(await idle.api.courses.get.query({ courseId })).toMatchObject({ role: 'assistant' });
    await expect(make(idle, 'learner')).rejects.toThrow('may have seen keys');
    await expect(make(sitter, 'assistant')).rejects.toThrow('has started a set');
  });

  test('always include an instructor who has joined', async () => {
    const { courseId, courses, instructor, invite, enrol } = await openCourse();
    const { memberId } = instructor;
    await invite('Not here yet', 'instructor');
    const stays = 'The last instructor stays';
    await expect(courses.removePeople.mutate({ courseId, memberIds: [memberId] })).rejects.toThrow(
      stays,
    );
    await expect(courses.reissueInvitation.mutate({ courseId, memberId })).rejects.toThrow(stays);
    await expect(
      courses.editPerson.mutate({ courseId, memberId, identity: { name: 'I' }, role: 'assistant' }),
    ).rejects.toThrow(stays);
    const pair = [instructor, await enrol('instructor')];
    await Promise.allSettled(
      pair.map(({ api, memberId }) =>
        api.courses.removePeople.mutate({ courseId, memberIds: [memberId] }),
      ),
    );
    expect(await site.db.member.count({ where: { courseId, removedAt: { not: null } } })).toBe(1);
  });
});

test('a download holds course work only once it is released, and deleting the account keeps it', async () => {
  const room = await openCourse();
  const { courseId, instructor } = room;
  const learner = await room.enrol('learner');
  const setId = await room.publish(await room.draft(EXAM));
  async function courseWork() {
    const response = await handleDownload(
      site,
      new Request(site.origin, { headers: { cookie: learner.cookie } }),
    );
    return (await response.json()).courseWork;
  }
  await learner.api.papers.start.mutate({ setId });
  const [first] = await room.responsesOf(setId, learner);
  const answer = first?.variant.answer ?? '';
  await room.type(learner, first?.id ?? '', answer);
  expect(await courseWork()).toEqual([]);
  await learner.api.papers.handIn.mutate({ setId });
  expect(await courseWork()).toEqual([]);

  await instructor.api.sets.release.mutate({ setId, when: '2026-06-02T09:00' });
  site.clock.now = new Date('2026-06-03');
  const tries = [{ state: 'graded', typed: answer, source: first?.variant.source }];
  expect(await courseWork()).toMatchObject([
    { title: 'Midterm', points: 2, outOf: 4, questions: [{ points: 2, tries }, {}] },
  ]);

  await expect(leave(instructor)).rejects.toThrow('only instructor of “Compilers”');
  await leave(learner);
  expect(await room.responsesOf(setId, learner)).toMatchObject([{ answer, score: 1 }, {}]);
  const code = await room.code();
  await leave(instructor);
  await expect((await account()).api.courses.join.mutate(code)).rejects.toThrow('No course has');
  expect(await site.db.paper.count({ where: { set: { courseId } } })).toBe(1);
});
