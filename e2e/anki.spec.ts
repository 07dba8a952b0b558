import { expect, test } from './support/fixtures';

test('a visitor exports a tag, and imports a spreadsheet twice', async ({ learner, page }) => {
  await learner.visit('/cards/export');
  await page.getByRole('checkbox', { name: /erasure/i }).check();
  await learner.expectAccessible();
  const downloading = page.waitForEvent('download');
  await learner.button('Download').click();
  const exported = await downloading;
  expect(exported.suggestedFilename()).toBe('specimen-erasure.apkg');

  await learner.link('import a file').click();
  const chooser = page.getByLabel('File', { exact: true });
  const choose = (name: string, text: string) =>
    chooser.setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const preview = learner.region('Preview');
  await chooser.setInputFiles(await exported.path());
  await expect(preview).toContainText('library already has');
  await choose('broken.apkg', 'PK');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('damaged');

  await page.setViewportSize({ width: 375, height: 720 });
  await choose('cards.csv', 'Frage;Antwort\nVec<T>;a vector\nalone;\n');
  await page.getByLabel('A header row names the columns').check();
  await page.getByLabel('Add a tag').fill('rust');
  await expect(learner.region('Some of the cards')).toContainText(/Vec<T>\s*a vector\s*rust/);
  await expect(preview).toContainText('New1Updated0Unchanged0Skipped1');
  await expect(learner.region('Problems')).toContainText('Line 3 is skipped');
  await learner.expectAccessible();
  await learner.button('Import').press('Enter');
  await expect(learner.heading('Imported')).toBeFocused();

  await learner.button('Import another file').click();
  await choose('cards.csv', 'Vec<T>;a growable array\n');
  await expect(preview).toContainText('New0Updated1');
  await learner.button('Import').click();
  await learner.link('Review my cards').click();
  await learner.button('Show the answer').click();
  await expect(page.getByText('a growable array')).toBeVisible();
});
