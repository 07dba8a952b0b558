/**
 * Who may call what. Every procedure and route is called by everyone in the cast, with one good
 * input. Those whom its row names must get through, which shows that the input is good, and all
 * others must be refused. Then each id in the input is swapped for its like from another course.
 */
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { hashPassword } from 'better-auth/crypto';
import { describe, expect, test } from 'vitest';
import { issueLink, type Purpose } from '../admin/links';
import { Health } from '../http/health';
import { listen, stopListening } from '../http/listen';
import { PACKAGE_ROOT } from '../installation';
import { provideServices } from '../services';
import { DEFAULT_OPTIONS } from '../study/options';
import { appRouter } from '../trpc/router';
import { DURING, EXAM, HOMEWORK, openClassroom, questions } from './support/classroom';
import { afterwards } from './support/scratch';
import { openSite, Visitor } from './support/site';
import { Student } from './support/student';

const site = await openSite();
site.clock.now = DURING;
provideServices(site);

const PASSWORD = 'a long enough password';
const ONE_QUESTION = [questions('erasure-boxing')];
const request = () => ({ requestId: randomUUID() });

/** Its learner has answered the first question of its homework, and has some work of their own. */
async function openCourse() {
  const room = await openClassroom(site);
  const { courseId, instructor, enrol } = room;
  await site.db.user.update({ where: { id: instructor.userId }, data: { role: 'instructor' } });
  const [learner, classmate] = [await enrol('learner'), await enrol('learner')];
  const setId = await room.publish(await room.draft(HOMEWORK));
  for (const { api } of [learner, classmate]) await api.papers.start.mutate({ setId });
  const [answered, open] = await room.responsesOf(setId, learner);
  if (!answered || !open) throw new Error('the homework has no questions');
  const { revision } = await room.type(learner, answered.id, answered.variant.answer);
  await learner.api.responses.submit.mutate({ id: answered.id, revision });

  return {
    ...room,
    ...{ learner, classmate, answered, open, student: new Student(learner, ['mine']) },
    course: { courseId },
    set: { setId },
    async draftItem() {
      const setId = await room.draft(HOMEWORK, ONE_QUESTION);
      return { setId, itemId: (await site.db.item.findFirstOrThrow({ where: { setId } })).id };
    },
    async invited() {
      const person = {
        ...request(),
        courseId,
        identity: { name: 'Ada' },
        role: 'learner',
      } as const;
      return { courseId, memberId: await instructor.api.courses.addPerson.mutate(person) };
    },
  };
}
type Course = Awaited<ReturnType<typeof openCourse>>;

const ours = await openCourse();
const theirs = await openCourse();
/** For the links that let the cast into a course. */
const third = await openClassroom(site);

const CAST = {
  nobody: new Visitor(site.origin),
  guest: await site.guest(),
  'instructor elsewhere': theirs.instructor,
  'learner elsewhere': theirs.learner,
  administrator: await third.enrol('learner'),
  'removed instructor': await ours.enrol('instructor'),
  learner: ours.learner,
  classmate: ours.classmate,
  assistant: await ours.enrol('assistant'),
  instructor: ours.instructor,
};
type Who = keyof typeof CAST;
await site.db.user.update({
  where: { id: CAST.administrator.userId },
  data: { role: 'administrator' },
});
await site.db.member.update({
  where: { id: CAST['removed instructor'].memberId },
  data: { removedAt: DURING },
});

const ANYONE = Object.keys(CAST) as Who[];
const SIGNED_IN = ANYONE.filter((who) => who !== 'nobody');
const ACCOUNTS = SIGNED_IN.filter((who) => who !== 'guest');
const ADMINISTRATOR: Who[] = ['administrator'];
const TEACHERS: Who[] = ['administrator', 'instructor', 'instructor elsewhere'];
const INSTRUCTOR: Who[] = ['instructor'];
const STAFF: Who[] = ['assistant', 'instructor'];
const LEARNERS: Who[] = ['learner', 'classmate'];
const MEMBERS = [...LEARNERS, ...STAFF];
/** Of the attempt, card or response that the input names. */
const OWNER: Who[] = ['learner'];

const course = (c: Course) => c.course;
const set = (c: Course) => c.set;
const draftItem = (c: Course) => c.draftItem();
const OWN_PROGRAM = { text: 'fn main() { println!("hello"); }', language: null };
async function pasted(c: Course) {
  const setId = await c.draft(HOMEWORK, []);
  const input = { setId, ...request(), ...OWN_PROGRAM };
  return { setId, ...(await c.instructor.api.sets.paste.mutate(input)) };
}
const invited = (c: Course) => c.invited();
const answered = (c: Course) => ({ id: c.answered.id });
const attempt = async (c: Course) => ({ id: await c.learner.practise('erasure-boxing') });
const quiz = async (c: Course) => ({ id: (await c.learner.startQuiz()).quizId });
const card = async (c: Course) => (await c.student.write(randomUUID()))[0];
const selection = async (c: Course) => ({ selection: { ids: [await card(c)] } });
const roster = (c: Course) => ({ ...c.course, file: btoa('Name,Email\nAda,ada@example.test') });
const TAGS = { tags: ['mine'] };
const NOTE = { kind: 'basic', format: 'markdown', front: 'front', back: 'back', tags: [] };
const PROGRAM = { language: 'rust', source: 'fn main() {}', strategy: 'mono' };
const DETAILS = { title: 'Compilers', zone: 'Europe/Berlin' };

async function finishedAttempt(c: Course) {
  const input = await attempt(c);
  await c.learner.api.attempts.giveUp.mutate({ ...input, text: '' });
  return input;
}

function deck() {
  const form = new FormData();
  form.set('file', new File(['front\tback\n'], 'cards.txt'));
  return form;
}

async function link(purpose: Purpose, userId?: string) {
  const path = await issueLink(site.db, DURING, { purpose, label: 'Ada', userId });
  return { purpose, token: path.split('/').at(-1) };
}

async function invitation() {
  const { courseId, instructor } = third;
  const person = { ...request(), courseId, identity: { name: 'Ada' }, role: 'learner' } as const;
  const memberId = await instructor.api.courses.addPerson.mutate(person);
  const { people } = await instructor.api.courses.people.query({ courseId });
  return {
    token: people
      .find(({ id }) => id === memberId)
      ?.link?.split('/')
      .at(-1),
  };
}

type Input = object | undefined;
type Row = [
  admits: Who[],
  input?: Input | ((c: Course, caller: Visitor) => Input | Promise<Input>),
];

const PROCEDURES: Record<string, Row> = {
  // These come first, before any row has opened an exam.
  'playground.closure': [ANYONE],
  'playground.check': [SIGNED_IN, PROGRAM],
  'playground.executable': [SIGNED_IN, PROGRAM],
  'playground.instantiations': [SIGNED_IN, PROGRAM],
  'playground.listing': [SIGNED_IN, { ...PROGRAM, stage: 'assembly' }],
  'playground.trial': [SIGNED_IN, PROGRAM],

  'progress.nextStep': [ANYONE],
  'study.tags': [ANYONE],
  'study.options': [ANYONE],
  'transfer.exportable': [ANYONE],

  'attempts.read': [SIGNED_IN, { type: 'erasure-boxing', text: '1' }],
  'cards.add': [SIGNED_IN, { ...request(), draft: { ...NOTE, tags: ['mine'] } }],
  'cards.browse': [
    SIGNED_IN,
    { search: { text: '', tag: 'mine', state: null }, sort: 'due', page: 1 },
  ],
  'cards.preview': [SIGNED_IN, NOTE],
  'courses.list': [SIGNED_IN],
  'history.questions': [SIGNED_IN, { page: 1 }],
  'history.quizzes': [SIGNED_IN, { page: 1 }],
  'lessons.mark': [SIGNED_IN, { lesson: 'erasure', isRead: true }],
  'lessons.read': [SIGNED_IN],
  'papers.examInProgress': [SIGNED_IN],
  'practice.start': [SIGNED_IN, { ...request(), drill: ONE_QUESTION[0]?.drill }],
  'practice.tally': [SIGNED_IN],
  'progress.overview': [SIGNED_IN],
  'quizzes.inProgress': [SIGNED_IN],
  'quizzes.start': [SIGNED_IN, request()],
  'sets.copyTargets': [SIGNED_IN],
  'study.allowExtraNew': [SIGNED_IN, { ...TAGS, extraNew: 1 }],
  'study.counts': [SIGNED_IN, TAGS],
  'study.cramDeck': [SIGNED_IN, TAGS],
  'study.next': [SIGNED_IN, TAGS],
  'study.saveOptions': [SIGNED_IN, DEFAULT_OPTIONS],
  'transfer.import': [SIGNED_IN, deck],
  'transfer.preview': [SIGNED_IN, deck],

  'attempts.assembly': [OWNER, async (c) => ({ ...(await finishedAttempt(c)), symbol: 0 })],
  'attempts.get': [OWNER, attempt],
  'attempts.giveUp': [OWNER, async (c) => ({ ...(await attempt(c)), text: '' })],
  'attempts.run': [OWNER, finishedAttempt],
  'attempts.submit': [OWNER, async (c) => ({ ...(await attempt(c)), text: '1' })],
  'quizzes.get': [OWNER, quiz],
  'quizzes.open': [OWNER, async (c) => ({ ...(await quiz(c)), position: 1 })],
  'cards.get': [OWNER, async (c) => ({ id: await card(c) })],
  'cards.command': [
    OWNER,
    async (c) => ({ ...request(), ...(await selection(c)), command: { kind: 'bury' } }),
  ],
  'cards.delete': [OWNER, selection],
  'cards.retag': [OWNER, async (c) => ({ ...(await selection(c)), add: ['more'], remove: [] })],
  'cards.edit': [
    OWNER,
    async (c) => {
      const note = await site.db.note.findFirstOrThrow({
        where: { cards: { some: { id: await card(c) } } },
      });
      return { ...NOTE, id: note.id, modifiedAt: note.modifiedAt };
    },
  ],
  'study.cramCard': [OWNER, async (c) => ({ id: await card(c) })],
  'study.rate': [
    OWNER,
    async (c) => ({
      ...request(),
      ...TAGS,
      cardId: await card(c),
      revision: 0,
      rating: 3,
      milliseconds: 1,
    }),
  ],
  'study.setAside': [
    OWNER,
    async (c) => ({ ...request(), ...TAGS, cardId: await card(c), kind: 'suspend' }),
  ],
  'study.undo': [
    OWNER,
    async (c) => {
      await c.student.rate({ id: (await card(c)) ?? '', revision: 0 }, 3);
      return { ...TAGS, action: (await c.student.hand()).undoable?.action };
    },
  ],
  'study.serveSkill': [
    OWNER,
    async ({ learner: { userId } }) => {
      const where = { userId, subject: 'erasure-boxing', ordinal: 1 };
      return { cardId: (await site.db.card.findFirstOrThrow({ where })).id };
    },
  ],

  'courses.get': [MEMBERS, course],
  'sets.list': [MEMBERS, course],

  'papers.get': [LEARNERS, set],
  'papers.clock': [LEARNERS, set],
  'papers.start': [LEARNERS, set],
  'papers.handIn': [
    LEARNERS,
    async (c, caller) => {
      const setId = await c.publish(await c.draft(EXAM, ONE_QUESTION));
      await caller.api.papers.start.mutate({ setId });
      return { setId };
    },
  ],
  'papers.tryAgain': [OWNER, (c) => ({ ...c.set, ...answered(c) })],
  'responses.save': [
    OWNER,
    (c) => ({
      id: c.open.id,
      writer: 'tab',
      base: 0,
      revision: 1,
      answer: '1',
      form: '{}',
      seconds: 1,
    }),
  ],
  'responses.submit': [OWNER, (c) => ({ id: c.open.id, revision: 1 })],
  'responses.get': [[...OWNER, ...STAFF], answered],
  'responses.run': [[...OWNER, ...STAFF], answered],
  'responses.assembly': [[...OWNER, ...STAFF], (c) => ({ ...answered(c), symbol: 0 })],

  'courses.people': [STAFF, course],
  'gradebook.auditLog': [STAFF, (c) => ({ ...c.course, page: 1 })],
  'gradebook.csv': [STAFF, (c) => ({ ...c.course, ...c.set, format: 'plain' })],
  'gradebook.grades': [STAFF, course],
  'gradebook.live': [STAFF, set],
  'gradebook.override': [
    STAFF,
    ({ set, answered: { paperId, itemId } }) => ({
      ...set,
      paperId,
      itemId,
      points: 1,
      reason: 'Appeal',
    }),
  ],
  'gradebook.paper': [STAFF, (c) => ({ ...c.set, paperId: c.answered.paperId })],
  'gradebook.sheet': [STAFF, set],
  'gradebook.statistics': [STAFF, set],
  'sets.allow': [
    STAFF,
    (c) => ({
      ...c.set,
      memberId: c.learner.memberId,
      extraMinutes: 0,
      extendedDueAt: '2026-06-09T09:00',
    }),
  ],
  'sets.allowances': [STAFF, set],
  'sets.generation': [STAFF, set],
  'sets.get': [STAFF, set],

  'courses.addPerson': [
    INSTRUCTOR,
    (c) => ({ ...c.course, ...request(), identity: { name: 'Ada' }, role: 'instructor' }),
  ],
  'courses.edit': [INSTRUCTOR, (c) => ({ ...c.course, ...DETAILS })],
  'courses.editPerson': [
    INSTRUCTOR,
    async (c) => ({ ...(await c.invited()), identity: { name: 'Ada' }, role: 'assistant' }),
  ],
  'courses.linkToRoster': [
    INSTRUCTOR,
    async (c) => {
      const { memberId } = await c.enrol('learner');
      await site.db.member.update({ where: { id: memberId }, data: { origin: 'code' } });
      return { ...c.course, memberId, listedId: (await c.invited()).memberId };
    },
  ],
  'courses.mailMerge': [INSTRUCTOR, course],
  'courses.reissueInvitation': [INSTRUCTOR, invited],
  'courses.removePeople': [
    INSTRUCTOR,
    async (c) => ({ ...c.course, memberIds: [(await c.invited()).memberId] }),
  ],
  'courses.restorePerson': [INSTRUCTOR, invited],
  'courses.setCode': [INSTRUCTOR, (c) => ({ ...c.course, isOpen: true })],
  'roster.import': [INSTRUCTOR, roster],
  'roster.preview': [INSTRUCTOR, roster],
  'gradebook.drop': [
    INSTRUCTOR,
    (c) => ({ ...c.set, itemId: c.open.itemId, dropped: true, reason: 'Unclear' }),
  ],
  'gradebook.previewRegrade': [
    INSTRUCTOR,
    (c) => ({ ...c.set, itemId: c.answered.itemId, solveAgain: false }),
  ],
  'gradebook.regrade': [
    INSTRUCTOR,
    async (c) => {
      const scope = { ...c.set, itemId: c.answered.itemId, solveAgain: false };
      const { digest } = await c.instructor.api.gradebook.previewRegrade.mutate(scope);
      return { ...scope, digest };
    },
  ],
  'sets.addItems': [
    INSTRUCTOR,
    async (c) => ({ setId: await c.draft(HOMEWORK, []), ...request(), ...ONE_QUESTION[0] }),
  ],
  'sets.adjustItem': [INSTRUCTOR, async (c) => ({ ...(await c.draftItem()), points: 3 })],
  'sets.copy': [INSTRUCTOR, (c) => ({ ...c.set, ...c.course, ...request() })],
  'sets.create': [INSTRUCTOR, (c) => ({ ...c.course, ...request(), title: 'Final', kind: 'exam' })],
  'sets.delete': [INSTRUCTOR, async (c) => ({ setId: await c.draft(HOMEWORK, []) })],
  'sets.extendAfterOutage': [
    INSTRUCTOR,
    async (c) => {
      const { closesAt } = await site.db.problemSet.findUniqueOrThrow({
        where: { id: c.set.setId },
      });
      return { ...c.set, began: '2026-06-01T09:10', minutes: 5, closesAt };
    },
  ],
  'sets.publish': [INSTRUCTOR, async (c) => ({ setId: await c.draft(HOMEWORK, ONE_QUESTION) })],
  'sets.release': [INSTRUCTOR, (c) => ({ ...c.set, when: '2026-07-01T09:00' })],
  'sets.removeItem': [INSTRUCTOR, draftItem],
  'sets.reroll': [INSTRUCTOR, draftItem],
  'sets.reschedule': [
    INSTRUCTOR,
    async (c) => ({ setId: await c.draft(HOMEWORK, []), schedule: HOMEWORK }),
  ],
  'sets.paste': [
    INSTRUCTOR,
    async (c) => ({ setId: await c.draft(HOMEWORK, []), ...request(), ...OWN_PROGRAM }),
  ],
  'sets.pasted': [INSTRUCTOR, pasted],
  'sets.previewPasted': [INSTRUCTOR, async (c) => ({ ...(await pasted(c)), number: 1 })],
  'sets.addPasted': [
    INSTRUCTOR,
    async (c) => ({ ...(await pasted(c)), number: 1, points: 1, ...request() }),
  ],
  'sets.sample': [INSTRUCTOR, draftItem],
  'sets.withdraw': [INSTRUCTOR, async (c) => ({ setId: await c.draft(HOMEWORK, []) })],

  'courses.create': [TEACHERS, { ...request(), ...DETAILS }],

  'admin.inviteInstructor': [ADMINISTRATOR, { label: 'Ada' }],
  'admin.offerReset': [
    ADMINISTRATOR,
    () =>
      site.db.user.findUniqueOrThrow({
        where: { id: ours.learner.userId },
        select: { email: true },
      }),
  ],
  'admin.overview': [ADMINISTRATOR],
  'admin.revokeLink': [ADMINISTRATOR, { id: 'gone' }],
  'admin.setRole': [ADMINISTRATOR, { userId: third.instructor.userId, role: 'instructor' }],

  // What counts is holding the link or the code. These come last, since they change the cast.
  'admin.openLink': [ANYONE, () => link('instructor')],
  'courses.openInvitation': [ANYONE, invitation],
  'courses.acceptInvitation': [ACCOUNTS, invitation],
  'courses.join': [
    ACCOUNTS,
    async () => {
      await third.instructor.api.courses.setCode.mutate({ courseId: third.courseId, isOpen: true });
      const { code } = await third.instructor.api.courses.people.query({
        courseId: third.courseId,
      });
      return { code: code?.text };
    },
  ],
  'admin.acceptLink': [ACCOUNTS, () => link('instructor')],
  'admin.resetPassword': [
    ANYONE,
    async () => ({ ...(await link('reset', third.instructor.userId)), password: PASSWORD }),
  ],
  'account.delete': [
    SIGNED_IN,
    async (_, { cookie }) => {
      const userId = (await site.auth.identify(new Headers({ cookie })))?.id ?? '';
      const login = { id: userId, userId, accountId: userId, providerId: 'credential' };
      await site.db.account.create({ data: { ...login, password: PASSWORD_HASH } });
      return { password: PASSWORD };
    },
  ],
};
const PASSWORD_HASH = await hashPassword(PASSWORD);

/** These pass over what is not the caller's, and answer that there was nothing. */
const SILENT = new Set(['cards.command', 'cards.delete', 'cards.retag', 'study.cramCard']);

/** These answer with the caller's own cards either way, so only the log tells. */
const LOGGED = new Set(['study.setAside', 'study.undo']);

const ROUTES: Record<string, { admits: Who[]; path: string; params?: object }> = {
  'GET api/account/data': { admits: SIGNED_IN, path: 'api/account/data' },
  'GET api/cards/export': { admits: ANYONE, path: 'api/cards/export?tag=clr' },
  'GET api/sets/[id]/export': {
    admits: INSTRUCTOR,
    path: `api/sets/${ours.set.setId}/export?format=json&forms=1`,
    params: { id: ours.set.setId },
  },
  'GET api/health': { admits: ANYONE, path: 'api/health' },
  // What is open there is for anyone, and auth.test.ts tries it. Everything else must be shut.
  'POST api/auth/[...all]': { admits: [], path: 'api/auth/update-user' },
  'POST api/trpc/[trpc]': { admits: SIGNED_IN, path: 'api/trpc/courses.list' },
};

/** A conflict is found only once the caller is in. Anything else, such as a bad input, fails. */
async function verdictOn(response: Response): Promise<string> {
  if (response.ok || response.status === 409) return 'admitted';
  if ([401, 403, 404].includes(response.status)) return 'refused';
  return `${response.status} ${await response.text()}`;
}

async function call({ origin, cookie }: Visitor, name: string, input: Input): Promise<string> {
  const isForm = input instanceof FormData;
  const logged = LOGGED.has(name) && (await site.db.reviewLog.count());
  const response = await fetch(`${origin}/api/trpc/${name}`, {
    method: 'POST',
    headers: isForm ? { cookie } : { cookie, 'content-type': 'application/json' },
    body: isForm ? input : JSON.stringify(input),
  });
  if (response.ok && SILENT.has(name) && !(await response.json()).result.data) return 'refused';
  if (response.ok && LOGGED.has(name) && logged === (await site.db.reviewLog.count())) {
    return 'refused';
  }
  return verdictOn(response);
}

function expectedOf(admits: Who[]) {
  return Object.fromEntries(
    ANYONE.map((who) => [who, admits.includes(who) ? 'admitted' : 'refused']),
  );
}

describe('every route', async () => {
  const app = join(PACKAGE_ROOT, 'app');
  const files = readdirSync(app, { recursive: true, encoding: 'utf8' });
  const handlers = new Map<string, (request: Request, context: object) => Promise<Response>>();
  for (const file of files.filter((each) => /(^|\/)route\.\w+$/.test(each))) {
    const exported = await import(/* @vite-ignore */ join(app, file));
    for (const method of Object.keys(exported).filter((name) => /^[A-Z]+$/.test(name))) {
      handlers.set(`${method} ${dirname(file)}`, exported[method]);
    }
  }

  // This one is answered ahead of Next.
  const health = new Health();
  health.started(site.db);
  const front = createServer(health.before((_, response) => response.writeHead(404).end()));
  const frontUrl = await listen(front, '127.0.0.1', 0);
  afterwards(() => stopListening(front));
  handlers.set('GET api/health', ({ url, headers }) =>
    fetch(new URL(new URL(url).pathname, frontUrl), { headers }),
  );

  test('has a row', () => {
    expect([...handlers.keys()].sort()).toEqual(Object.keys(ROUTES).sort());
  });

  test.each(Object.entries(ROUTES))('%s', async (name, { admits, path, params }) => {
    const verdicts: Record<string, string> = {};
    for (const who of ANYONE) {
      const { origin, cookie } = CAST[who];
      const request = new Request(`${origin}/${path}`, {
        method: name.split(' ')[0],
        headers: { origin, cookie, host: new URL(origin).host, 'content-type': 'application/json' },
        body: name.startsWith('POST') ? '{}' : undefined,
      });
      const response = await handlers.get(name)?.(request, { params: Promise.resolve(params) });
      verdicts[who] = response ? await verdictOn(response) : 'no such route';
      if (response?.ok) await response.body?.cancel();
    }
    expect(verdicts).toEqual(expectedOf(admits));
  });
});

describe('every procedure', () => {
  test('has a row', () => {
    expect(Object.keys(appRouter._def.procedures).sort()).toEqual(Object.keys(PROCEDURES).sort());
  });

  test.each(Object.entries(PROCEDURES))('%s', async (name, [admits, given]) => {
    const inputFor = async (c: Course, caller: Visitor): Promise<Input> =>
      typeof given === 'function' ? given(c, caller) : given;
    const verdicts: Record<string, string> = {};
    for (const who of admits) {
      const input = await inputFor(ours, CAST[who]);
      // The others go first, while the input is still good.
      for (const other of who === admits[0] ? ANYONE : []) {
        if (!admits.includes(other)) verdicts[other] = await call(CAST[other], name, input);
      }
      const ids = Object.keys(input ?? {}).filter((key) => /^id$|(?<!request)Ids?$/.test(key));
      const foreign = ids.length > 1 ? await inputFor(theirs, CAST[who]) : undefined;
      for (const [key, id] of Object.entries(foreign ?? {}).filter(([key]) => ids.includes(key))) {
        const verdict = await call(CAST[who], name, { ...input, [key]: id });
        expect(verdict, `the ${who}, with another course’s ${key}`).toBe('refused');
      }
      verdicts[who] = await call(CAST[who], name, input);
    }
    expect(verdicts).toEqual(expectedOf(admits));
  });
});
