/** The marks, answers and schedules that people are shown, without the wording, which may change. */
import { Visitor, type openSite } from '../support/site';

type Site = Awaited<ReturnType<typeof openSite>>;
/** By their password, or by a cookie from that release. */
type Login = { email: string } | { cookie: string };

export const PASSWORD = 'the password of a fixture';

export interface Cast {
  now: string;
  courseId: string;
  instructor: Login;
  learners: Login[];
}

async function signIn(site: Site, login: Login) {
  const visitor = new Visitor(site.origin);
  if ('cookie' in login) visitor.cookie = login.cookie;
  else await visitor.auth('sign-in/email', { ...login, password: PASSWORD });
  const viewer = await site.auth.identify(new Headers({ cookie: visitor.cookie }));
  if (!viewer) throw new Error(`${JSON.stringify(login)} cannot sign in`);
  return { api: visitor.api, userId: viewer.id };
}

const each = <Item, View>(items: Item[], view: (item: Item) => Promise<View>) =>
  Promise.all(items.map(view));

function markOf({ id, type, state, typed, status, score, rightAnswer, draft }) {
  return { id, type, state, typed, status, score, rightAnswer, draft: draft?.answer };
}

const BY_ID = { select: { id: true }, orderBy: { id: 'asc' } } as const;

async function learnerView(site: Site, login: Login) {
  const { api, userId } = await signIn(site, login);
  const attempts = await site.db.attempt.findMany({ where: { userId }, ...BY_ID });
  const responses = await site.db.response.findMany({
    where: { paper: { member: { userId } } },
    ...BY_ID,
  });
  const cards = await site.db.card.findMany({ where: { userId, log: { some: {} } }, ...BY_ID });
  return {
    attempts: await each(attempts, (row) => api.attempts.get.query(row).then(markOf)),
    responses: await each(responses, (row) => api.responses.get.query(row).then(markOf)),
    cards: await each(cards, async (row) => {
      const { id, standing, memory, history } = await api.cards.get.query(row);
      return { id, standing, memory, history: history.map(({ at, kind }) => `${at} ${kind}`) };
    }),
    quizzes: (await api.history.quizzes.query({ page: 1 })).items.map(({ id }) => id),
    lessons: await api.lessons.read.query(),
    options: await api.study.options.query(),
  };
}

async function instructorView(site: Site, { instructor, courseId }: Cast) {
  const { api } = await signIn(site, instructor);
  const { items } = await api.gradebook.auditLog.query({ courseId, page: 1 });
  return {
    grades: await api.gradebook.grades.query({ courseId }),
    audit: items.map(({ summary, details }) => ({ summary, details })),
  };
}

export async function viewsOf(site: Site, cast: Cast) {
  site.clock.now = new Date(cast.now);
  const views = {
    instructor: await instructorView(site, cast),
    learners: await each(cast.learners, (login) => learnerView(site, login)),
  };
  return JSON.parse(JSON.stringify(views));
}
