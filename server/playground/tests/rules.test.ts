import { beforeEach, describe, expect, test } from 'vitest';
import type { Program } from '../../compute/jobs';
import { DURING, EXAM, HOMEWORK, openClassroom, questions } from '../../tests/support/classroom';
import { openSite, Visitor } from '../../tests/support/site';
import { appRouter } from '../../trpc/router';

const site = await openSite();
const OWN_PROGRAM = { language: 'rust', source: 'fn main() {}' } as const;
const ONE_QUESTION = [questions('mono-instances')];
const PROCEDURES = Object.keys(appRouter._def.procedures).filter(
  (name) => name.startsWith('playground.') && name !== 'playground.closure',
);

const at = (time: string) => (site.clock.now = new Date(`2026-06-01T${time}+02:00`));

beforeEach(async () => {
  site.clock.now = DURING;
  await site.db.problemSet.updateMany({ data: { publishedAt: null } });
});

/** What every procedure that compiles says to this program: the same, or the test fails. */
async function verdict(who: Visitor, { language, source }: Program = OWN_PROGRAM) {
  const input = JSON.stringify({ language, source, strategy: 'mono', stage: 'lowered' });
  const verdicts = new Set<string>();
  for (const name of PROCEDURES) {
    const { error } = await (await who.post(`/api/trpc/${name}`, input)).json();
    verdicts.add(error?.data.code ?? 'open');
  }
  return [...verdicts].join();
}
const [CLOSED, REFUSED] = ['PRECONDITION_FAILED', 'FORBIDDEN'];

describe('an exam', () => {
  test('closes the playground to whoever is sitting it, until they hand in', async () => {
    const room = await openClassroom(site);
    const [sitter, waiting] = [await room.enrol('learner'), await room.enrol('learner')];
    const setId = await room.publish(await room.draft(EXAM, ONE_QUESTION));
    await sitter.api.papers.start.mutate({ setId });
    expect(await sitter.api.playground.closure.query()).toEqual({
      reason: 'own-exam',
      exam: { id: setId, title: 'Midterm' },
    });
    expect(await verdict(sitter)).toBe(CLOSED);
    expect(await verdict(waiting)).toBe('open');
    expect(await verdict(room.instructor)).toBe('open');
    await sitter.api.papers.handIn.mutate({ setId });
    expect(await verdict(sitter)).toBe('open');
  });

  test('closes it to guests and to accounts outside a course, for its window', async () => {
    const [room, elsewhere] = [await openClassroom(site), await openClassroom(site)];
    const [guest, removed] = [await site.guest(), await room.enrol('learner')];
    await site.db.member.update({ where: { id: removed.memberId }, data: { removedAt: DURING } });
    await room.publish(await room.draft(HOMEWORK, ONE_QUESTION));
    const setId = await room.draft(EXAM, ONE_QUESTION);
    expect(await verdict(guest)).toBe('open');

    await room.publish(setId);
    expect([await verdict(guest), await verdict(removed)]).toEqual([CLOSED, CLOSED]);
    const nobody = new Visitor(site.origin);
    expect(await nobody.api.playground.closure.query()).toEqual({ reason: 'some-exam' });
    expect(await verdict(await elsewhere.enrol('learner'))).toBe('open');
    for (const time of ['08:59', '12:00']) {
      at(time);
      expect(await verdict(guest), time).toBe('open');
    }
  });

  test('stays open for as long as one learner’s extra time', async () => {
    const room = await openClassroom(site);
    const [guest, learner] = [await site.guest(), await room.enrol('learner')];
    const setId = await room.publish(await room.draft(EXAM, ONE_QUESTION));
    const allowance = { setId, memberId: learner.memberId, extraMinutes: 30, extendedDueAt: null };
    await room.instructor.api.sets.allow.mutate(allowance);
    at('12:10');
    expect(await verdict(guest)).toBe(CLOSED);
    await learner.api.papers.start.mutate({ setId });
    expect(await verdict(guest)).toBe(CLOSED);
    await learner.api.papers.handIn.mutate({ setId });
    expect(await verdict(guest)).toBe('open');
  });
});

describe('the program of an assigned variant', () => {
  async function assign({ pinned = false } = {}) {
    const room = await openClassroom(site);
    const [learner, classmate] = [await room.enrol('learner'), await room.enrol('learner')];
    const setId = await room.draft(HOMEWORK, ONE_QUESTION);
    const { id: itemId } = await site.db.item.findFirstOrThrow({ where: { setId } });
    await room.instructor.api.sets.adjustItem.mutate({ setId, itemId, pinned });
    await room.publish(setId);
    await learner.api.papers.start.mutate({ setId });
    const [{ id, variant }] = await room.responsesOf(setId, learner);
    return {
      ...{ room, learner, classmate, variant, setId },
      async answer() {
        const { revision } = await room.type(learner, id, variant.answer);
        await learner.api.responses.submit.mutate({ id, revision });
      },
      release: (when: string) => room.instructor.api.sets.release.mutate({ setId, when }),
    };
  }
  const close = (memberId: string) =>
    site.db.paper.updateMany({ where: { memberId }, data: { closedAt: DURING } });

  test('is refused to all but the course’s staff, in disguise too', async () => {
    const { room, learner, classmate, variant } = await assign();
    const [, name] = /fn (?!main)(\w+)/.exec(variant.source) ?? [];
    const disguised = `// mine\n${variant.source}`
      .replaceAll('\n', ' /* */\n\n\t')
      .replaceAll(new RegExp(`\\b${name}\\b`, 'g'), 'renamed');
    expect(await verdict(learner, { ...variant, source: disguised })).toBe(REFUSED);
    for (const other of [classmate, await site.guest(), (await openClassroom(site)).instructor]) {
      expect(await verdict(other, variant)).toBe(REFUSED);
    }
    expect(await verdict(await room.enrol('assistant'), variant)).toBe('open');
    expect(await verdict(learner)).toBe('open');
  });

  test('opens to its own learner with its key, and to everybody on release', async () => {
    const { learner, classmate, variant, answer, release } = await assign();
    await answer();
    expect(await verdict(learner, variant)).toBe('open');
    await close(learner.memberId);
    await release('2026-06-01T10:00');
    expect(await verdict(classmate, variant)).toBe(REFUSED);
    at('10:00');
    expect(await verdict(classmate, variant)).toBe('open');
  });

  test('that everybody has stays shut until the last paper can no longer be started', async () => {
    const { learner, classmate, variant, answer, release } = await assign({ pinned: true });
    await answer();
    expect(await verdict(learner, variant)).toBe(REFUSED);
    await close(learner.memberId);
    await release('now');
    expect(await verdict(learner, variant)).toBe('open');
    expect(await verdict(classmate, variant)).toBe(REFUSED);
    site.clock.now = new Date('2026-07-01');
    expect(await verdict(classmate, variant)).toBe('open');
  });

  test('opens to someone who met the same program in practice, once they have finished it', async () => {
    const { variant } = await assign();
    const guest = await site.guest();
    const id = await guest.practise();
    const { variant: met } = await site.db.attempt.findUniqueOrThrow({
      where: { id },
      include: { variant: true },
    });
    const practised = await site.variantOf(id);
    await site.db.variant.updateMany({ where: { seed: variant.seed }, data: { shape: met.shape } });
    expect(await verdict(guest, practised)).toBe(REFUSED);
    await guest.api.attempts.giveUp.mutate({ id, text: '' });
    expect(await verdict(guest, practised)).toBe('open');
  });
});
