import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { instructorWithSet } from './support/instructor';

test('an instructor takes a set to Moodle', async ({ page, ownServer: server }) => {
  const instructor = await instructorWithSet(page, server);
  await instructor.link('Export').click();
  await instructor.link('Go to the questions').click();
  await page.getByLabel('Tag or type').selectOption('mono-instances');
  await instructor.button('Add').click();
  await expect(instructor.link('Preview question 1')).toBeVisible();

  await instructor.link('Export').click();
  await page.getByRole('radio', { name: /^Moodle XML/ }).check();
  await page.getByLabel('Seed').fill('seven');
  await instructor.button('Download').click();
  await expect(page.getByText('The seed must be a whole number')).toBeVisible();
  await instructor.expectAccessible();

  await page.getByLabel('Seed').fill('7');
  const download = page.waitForEvent('download');
  await instructor.button('Download').click();
  const xml = readFileSync(await (await download).path(), 'utf8');
  expect(xml.match(/<question type="multichoice">/g)).toHaveLength(4);
  await expect(page.getByText('Saved as midterm-seed-7-moodle.xml.')).toBeVisible();
});
