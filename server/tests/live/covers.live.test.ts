import { expect, test } from 'vitest';
import { Browser, type Reply } from '@/bench/live/browser';
import { seedCourse, seedExam } from '@/bench/live/course';
import { Examinee } from '@/bench/live/examinee';
import { withServer } from '@/bench/live/server';

const isKept = ({ headers }: Reply) => headers['content-length'] !== undefined;
const nonceOf = ({ headers }: Reply) =>
  /'nonce-(.*?)'/.exec(String(headers['content-security-policy']))?.[1] ?? 'none';

test('a cover is rendered once, and goes only to those for whom it would read the same', () =>
  withServer({}, async (server) => {
    const course = await seedCourse(server, 4);
    const setId = await seedExam(server, course);
    const [first, second, slower, removed] = course.learners.map((person) =>
      Object.assign(new Examinee(new Browser(server, person.cookie), setId), person),
    );
    if (!first || !second || !slower || !removed) throw new Error('the class is too small');

    await expect.poll(async () => isKept(await first.openPage()), { timeout: 60_000 }).toBe(true);
    const cover = await second.openPage();
    expect(isKept(cover)).toBe(true);
    expect(cover.text).toContain('Time limit: 60 min');
    const nonces = [...cover.text.matchAll(/nonce\\?"?[=:]\\?"([\w-]+)/g)].map(
      ([, nonce]) => nonce,
    );
    expect(new Set(nonces)).toEqual(new Set([nonceOf(cover)]));
    // If a page ever names its reader, it can no longer be shared.
    for (const own of [first.userId, first.memberId, first.email, 'learner 1']) {
      expect(cover.text).not.toContain(own);
    }

    await server.withDatabase(async (db) => {
      await db.paper.updateMany({
        where: { memberId: slower.memberId },
        data: { extraMinutes: 15 },
      });
      await db.member.update({ where: { id: removed.memberId }, data: { removedAt: new Date() } });
    });
    expect((await slower.openPage()).text).toContain('Time limit: 75 min');
    expect((await removed.browser.get(`/work/${setId}`)).status).toBe(404);
    expect((await new Browser(server).get(`/work/${setId}`)).status).toBe(307);

    const [question] = await first.start();
    expect((await first.openPage()).text).toContain(question?.id);
    expect((await second.openPage()).text).not.toContain(question?.id);

    await server.withDatabase((db) =>
      db.member.update({ where: { id: first.memberId }, data: { removedAt: new Date() } }),
    );
    await expect(first.clock()).rejects.toMatchObject({ data: { code: 'NOT_FOUND' } });
    await expect(first.save(0, '1')).rejects.toMatchObject({ data: { code: 'NOT_FOUND' } });
  }));
