import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { variantSchema } from '../content/presentation';
import { wallClockOf } from '../server/courses/dates';
import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';
import { marked, recordTraffic } from './support/secrets';
import type { Server } from './support/server';

const ZONE = 'America/New_York';
const ROSTER = [
  '\uFEFFStudent;ID;SIS User ID;SIS Login ID;Section',
  '    Points Possible;;;;',
  'Müller, Zoë;101;00417;zoe;Lab 1',
  '=Formula;102;00418;formula;Lab 2',
].join('\r\n');

test.use({ timezoneId: ZONE });

async function signUp({ page }: Learner, link: string, email: string) {
  await page.goto(link);
  await page.getByLabel('Name').fill(email);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill('a long enough password');
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.waitForURL(/\/courses/);
}

async function downloaded(who: Learner, button: string | RegExp) {
  const download = who.page.waitForEvent('download');
  await who.page.getByRole('button', { name: button }).click();
  return parse(readFileSync(await (await download).path()), { bom: true }) as string[][];
}

async function confirm(who: Learner, label: string) {
  await who.button(label).click();
  await who.page.getByRole('dialog').getByRole('button', { name: label }).click();
}

function variantsOf(server: Server, studentId: string) {
  const rows = server.query(
    `SELECT v.body FROM Response r JOIN Variant v ON v.id = r.variantId JOIN Item i ON i.id = r.itemId
     JOIN Paper p ON p.id = r.paperId JOIN Member m ON m.id = p.memberId
     WHERE m.studentId = ? ORDER BY i.position`,
    studentId,
  );
  return rows.map(({ body }) => variantSchema.parse(JSON.parse(String(body))));
}

test('from the set-up link to the grade export', async ({ page, browser, ownServer: server }) => {
  test.slow();
  const instructor = new Learner(page, server);
  const phone = await browser.newContext({
    viewport: { width: 375, height: 667 },
    timezoneId: 'Asia/Tokyo',
  });
  const student = new Learner(await phone.newPage(), server);
  const received = await recordTraffic(student.page);
  const traffic = () => received.map(({ body }) => body).join('\n');
  const faults: string[] = [];
  for (const each of [page, student.page]) {
    each.on('pageerror', ({ message }) => faults.push(message));
  }
  let invitation = '';

  await test.step('the instructor makes a course and imports its roster', async () => {
    await signUp(
      instructor,
      /http\S+\/setup\/\S+/.exec(server.output)?.[0] ?? '',
      'teacher@example.test',
    );
    await expect(page.getByLabel('Time zone')).toHaveValue(ZONE);
    await page.getByLabel('Title').fill('Compilers');
    await instructor.button('Create the course').click();
    await instructor.link('People').click();
    await instructor.link('Import a roster').click();
    await expect(page.locator('input[type=file]')).toBeEnabled();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
    await page.getByRole('button', { name: /^Import \d/ }).click();
    await instructor.link('See the people').click();
    const links = await downloaded(instructor, 'Download the links');
    invitation = links.find((row) => row.includes('00417'))?.at(-1) ?? '';
  });

  await test.step('and builds and publishes an exam', async () => {
    await instructor.link('Sets').click();
    await page.getByLabel('Title').fill('Midterm');
    await instructor.button('Create the set').click();
    for (const [index, type] of ['mono-instances', 'erasure-boxing'].entries()) {
      await page.getByLabel('Tag or type').selectOption(type);
      await page.getByLabel('Points each').fill('2');
      await instructor.button('Add').click();
      await expect(instructor.link(`Preview question ${index + 1}`)).toBeVisible();
    }
    await instructor.expectAccessible();
    await instructor.link('Preview question 1').click();
    await expect(page.getByText('Right answer')).toBeVisible();
    await instructor.link('Schedule').click();
    await page.getByLabel('Opens').fill(wallClockOf(new Date(Date.now() - 120 * 60_000), ZONE));
    await instructor.button('Publish to 2 learners').click();
    await expect(page.getByText('Ready for 2 learners.')).toBeVisible();
    await instructor.expectAccessible();
  });

  const [first, second] = variantsOf(server, '00417');
  if (!first || !second) throw new Error('the paper lacks a question');
  expect(variantsOf(server, '00418').map(({ source }) => source)).not.toContain(first.source);
  for (const variant of [first, second]) {
    const body = JSON.stringify(marked(variant));
    server.execute('UPDATE Variant SET body = ? WHERE seed = ?', body, String(variant.seed));
  }
  const saved = student.page.getByText('Saved', { exact: true }).first();

  await test.step('a student sits it through a lost connection, a restart and a second tab', async () => {
    await signUp(student, invitation, 'zoe@example.test');
    await student.rows('Homework and exams').click();
    await expect(student.page.getByRole('list', { name: 'Rules' })).toContainText(
      'America/New York',
    );
    expect(traffic()).not.toMatch(/"(prompt|program|source)\\*":/);
    await student.button('Start the exam').click();
    await expect(student.page.getByRole('timer')).toHaveText(/59:\d\d|1:00:00/);
    expect(traffic()).toMatch(/"(prompt|program|source)\\*":/);
    await student.field.fill(first.answer);
    await expect(saved).toBeVisible();
    await student.expectAccessible();

    await server.stop('SIGKILL');
    await student.button('Next').click();
    await student.field.fill('typed with no server');
    await expect(student.alert).toContainText('cannot be reached');
    await student.page.route('**/responses.save', (route) => route.abort());
    await server.start();
    student.page.once('dialog', (dialog) => void dialog.accept());
    await student.page.reload();
    await expect(student.field).toHaveValue('typed with no server');
    await student.page.unroute('**/responses.save');
    await expect(saved).toBeVisible();

    const tab = new Learner(await phone.newPage(), server);
    await tab.visit('/practice');
    await expect(tab.heading('Closed during your exam')).toBeVisible();
    await tab.page.goto(student.page.url());
    await tab.field.fill('99 boxings, 99 unboxings');
    await expect(tab.page.getByText('Saved', { exact: true }).first()).toBeVisible();
    await tab.page.close();
    await student.field.fill('from the older tab');
    await student.button('Use that one').click();
    await expect(student.field).toHaveValue('99 boxings, 99 unboxings');

    await confirm(student, 'Hand in');
    await expect(student.heading('Handed in')).toBeVisible();
    await student.page.reload();
  });

  const secrets = ['SECRET-', String(first.seed), String(second.seed)];
  for (const secret of secrets) expect(traffic()).not.toContain(secret);

  await test.step('the instructor looks, overrides, releases and exports', async () => {
    await instructor.link('Live').click();
    await expect(instructor.button('1 Finished')).toBeVisible();
    await instructor.link('Marks').click();
    await expect(instructor.region('Marks')).toContainText('Müller');
    await instructor.expectAccessible();
    await instructor.link('0').click();
    await expect(page.getByText('99 boxings, 99 unboxings').first()).toBeVisible();
    await page.getByText('Override this mark').click();
    await page.getByLabel('Points').fill('0.5');
    await page.getByLabel('Reason').fill('Right working on paper');
    await instructor.button('Set the mark').click();
    await expect(instructor.heading(/2\.5 of 4 points/)).toBeVisible();
    await instructor.link('Regrade').click();
    await page.getByLabel('Solve the programs again').check();
    await instructor.button('Preview the changes').click();
    await expect(page.getByText('Nothing would change.')).toBeVisible();
    await instructor.link('Schedule').click();
    await confirm(instructor, 'Release now');
    await expect(
      page.getByText('Each learner sees theirs once their own paper is closed.'),
    ).toBeVisible();
    await instructor.link('Marks').click();
    expect((await downloaded(instructor, 'For Canvas')).slice(1)).toEqual([
      ['    Points Possible', '', '', '', '', '4'],
      ["'=Formula", '102', '00418', 'formula', 'Lab 2', ''],
      [expect.stringContaining('Müller'), '101', '00417', 'zoe', 'Lab 1', '2.5'],
    ]);
  });

  await student.page.reload();
  await expect(student.heading('2.5 of 4 points')).toBeVisible();
  await student.rows('Questions').last().click();
  await expect(student.page.getByText('Right working on paper')).toBeVisible();
  await expect.poll(traffic).toContain('SECRET-ANSWER');
  expect(faults).toEqual([]);
});
