import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { Learner } from './support/learner';

const PROGRAM = `fn twice<T: Copy>(item: T) -> (T, T) { (item, item) }
fn triple(n: u32) -> u32 { n * 3 }
fn main() { println!("{:?} {:?} <b>", twice(triple(14)), twice('x')); }`;
const OUTPUT = "(42, 42) ('x', 'x') <b>\n";

const pathOf = (source: string) =>
  `/playground#rust=${deflateRawSync(source).toString('base64url')}`;

function partsOf(page: Page) {
  const editor = page.getByRole('textbox', { name: 'Program', exact: true });
  return {
    editor,
    diagnostics: page.getByRole('status', { name: 'Diagnostics' }),
    comparison: page.getByRole('region', { name: 'Comparison', exact: true }),
    choice: (name: string) => page.getByRole('radio', { name }),
    row: (name: string) => page.getByRole('row', { name: new RegExp(`^${name} `) }),
    async replaceText(text: string) {
      await editor.press('Control+a');
      await page.keyboard.insertText(text);
    },
  };
}

test('a visitor writes a program, and compares five strategies', async ({ page, learner }) => {
  const { editor, diagnostics, comparison, choice, row, replaceText } = partsOf(page);
  await learner.visit('/');
  await learner.link('Playground').click();
  await expect(comparison).toContainText(
    '5 of 5 strategies built it. Each prints the same output.',
  );

  await test.step('a mistake is marked in place as it is typed', async () => {
    await replaceText(PROGRAM.replace('n * 3', 'm * 3'));
    await expect(diagnostics).toContainText('Error at line 2');
    await expect(editor.locator('.cm-lintRange-error')).toHaveText('m');
    await expect(learner.region('Strategies')).toContainText('Edited since this run');
    await learner.button('line 2').press('Enter');
    await page.keyboard.press('Delete');
    await page.keyboard.type('n');
    await expect(diagnostics).toHaveText('No problems');
    await page.keyboard.press('Control+Enter');
    await expect(learner.region('Output: mono')).toHaveText(OUTPUT);
  });

  await test.step('the table and the chart have the figures', async () => {
    await expect(comparison).toContainText('5 of 5 strategies built it.');
    await expect(row('mono').getByRole('cell').first()).toHaveText('4');
    await expect(row('dictionary').getByRole('cell').first()).toHaveText('3');
    await expect(row('mono').getByRole('cell').last()).toHaveText(/^[\d.]+ .s [\d.,]+–[\d.,]+$/);
    await page.getByLabel('Chart').selectOption('Bodies');
    await expect(page.getByRole('img', { name: /^Bodies: mono 4, erasure 3,/ })).toBeVisible();
    await expect(page.getByRole('img', { name: /^Instantiation graph/ })).toContainText(
      'twice::<char>',
    );
  });

  await test.step('by keyboard, the source and the assembly light each other up', async () => {
    for (const next of [choice('mono'), page.getByLabel('Beside it'), choice('Lowered')]) {
      await page.keyboard.press('Tab');
      await expect(next).toBeFocused();
    }
    await page.keyboard.press('ArrowRight');
    const assembly = page.getByRole('textbox', { name: 'Assembly: mono' });
    await assembly.press('Control+Home');
    await expect(editor.locator('[data-lit]')).toContainText('fn main');
    await editor.press('Control+Home');
    await expect(assembly.locator('[data-lit]').first()).toContainText('twice::<');
    await expect(assembly.locator('[data-lit]').first()).toBeInViewport();
  });

  await test.step('the optimiser can be turned off', async () => {
    const codeBytes = row('mono').getByRole('cell').nth(1);
    const optimised = await codeBytes.textContent();
    await page.getByLabel('Optimise').uncheck();
    await expect(codeBytes).not.toHaveText(optimised ?? '');
    await expect(comparison).toContainText('5 of 5 strategies built it.');
  });

  await test.step('two strategies stand side by side', async () => {
    await page.getByLabel('Beside it').selectOption('size');
    await expect(page.getByRole('textbox', { name: 'Assembly: size' })).toBeVisible();
    await learner.expectAccessible();
    await choice('Bodies').check();
    await expect(learner.region('Bodies: mono')).toContainText('twice · 2 bodies');
    await expect(learner.region('Bodies: size')).toContainText('twice · 1 body');
  });

  await test.step('the download runs by itself', async () => {
    const download = page.waitForEvent('download');
    await learner.button('Download the executable: size').click();
    const file = await (await download).path();
    chmodSync(file, 0o700);
    expect(execFileSync(file, { encoding: 'utf8' })).toBe(OUTPUT);
  });

  await test.step('the interpreter gives counts only', async () => {
    await page.getByLabel('Use the interpreter').check();
    await expect(learner.region('Strategies')).toContainText('Ran in the interpreter');
    await expect(comparison.getByRole('columnheader').last()).toHaveText('Indirect calls');
  });

  await test.step('the text outlasts a reload and an example, and a link carries it', async () => {
    await page.reload();
    await expect(editor).toContainText('n * 3');
    await learner.button('Share').click();
    const link = await page.getByLabel('Link to this program').inputValue();
    const menu = page.getByLabel('Examples and drafts');
    await menu.selectOption({ label: 'The larger of two, in C#' });
    await expect(page.getByLabel('Language')).toHaveValue('csharp');
    await expect(learner.region('Output: clr')).toContainText('moss');
    await menu.selectOption({ index: (await menu.getByRole('option').count()) - 1 });
    await expect(editor).toContainText('n * 3');

    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await expect(learner.region('Output: mono')).toHaveText(OUTPUT);
  });
});

test('lessons and finished questions open in it, and a refusal is explained', async ({
  page,
  learner,
}) => {
  const { editor, diagnostics, choice, row, replaceText } = partsOf(page);
  await page.setViewportSize({ width: 375, height: 700 });
  await learner.visit('/lessons/monomorphization');
  await learner.link('Open in playground: nest.rs').click();
  await expect(editor).toContainText('nest(Wrap(item), levels - 1)');
  await expect(learner.region('Why there is no build under mono')).toContainText('^^^');
  await expect(row('mono')).toContainText('Cannot be expressed');
  await choice('dictionary').check();
  await expect(learner.region('Output: dictionary')).toHaveText('2');
  await expect(learner.region('Instantiation graph')).toContainText('no end to the instances');
  await learner.expectAccessible();

  await test.step('a library is built and not run', async () => {
    await replaceText('pub fn one() -> u8 { 1 }');
    await learner.button('Run').click();
    await expect(learner.region('Strategies')).toContainText('A library has no main');
  });

  await test.step('a bad link or a lost connection says so, and loses nothing', async () => {
    await learner.visit(pathOf(PROGRAM).slice(0, -20));
    await expect(learner.alert).toContainText('This link is damaged');
    await learner.visit(pathOf(' '.repeat(2 ** 24)));
    await expect(learner.alert).toContainText('more than the limit of 256 KB');
    await expect(editor).toHaveText('pub fn one() -> u8 { 1 }');
    await expect(row('size')).not.toContainText('Building');

    await page.context().setOffline(true);
    await editor.press('x');
    await expect(learner.alert).toContainText('could not be reached');
    await page.context().setOffline(false);
    await learner.button('Retry').click();
    await expect(diagnostics).toContainText('Error at line 1');
  });

  await test.step('a question links to it only once it is finished', async () => {
    await learner.practise();
    await expect(learner.link('Open in playground')).toHaveCount(0);
    const [firstLine] = learner.variant.source.split('\n');
    await learner.skip();
    await learner.link('Open in playground').click();
    await expect(editor).toContainText(firstLine);
    await expect(learner.region('Output: mono')).toBeVisible();
  });
});

test('an exam that opens closes it to a guest', async ({ page, ownServer: server }) => {
  const guest = new Learner(page, server);
  const { diagnostics, editor } = partsOf(page);
  await guest.visit(pathOf('fn main() { mistake }'));
  await expect(diagnostics).toContainText('Error at line 1');

  const [past, future] = ['2000-01-01T00:00:00.000+00:00', '2999-01-01T00:00:00.000+00:00'];
  server.execute(
    `INSERT INTO Course (id, title, zone, createdAt) VALUES ('c', 'C', 'UTC', ?)`,
    past,
  );
  server.execute(
    `INSERT INTO ProblemSet (id, courseId, title, kind, tries, scoring, latePenalty,
       createdAt, publishedAt, opensAt, dueAt, closesAt)
     VALUES ('s', 'c', 'Midterm', 'exam', 1, 'best', 0, ?, ?, ?, ?, ?)`,
    ...[past, past, past, future, future],
  );
  await editor.press('x');
  await expect(guest.alert).toContainText('only for the members of a course');
  await page.reload();
  await expect(guest.heading('Closed during an exam')).toBeVisible();
  await expect(editor).toHaveCount(0);
});
