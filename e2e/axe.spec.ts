import { expect, test } from '@playwright/test';
import { violationsOn } from './support/axe';

test('the accessibility check sees faults that appear after its first run', async ({ page }) => {
  await page.setContent('<html lang="en"><title>Page</title><main><h1>Page</h1></main></html>');
  expect(await violationsOn(page, 'all')).toEqual([]);

  await page.getByRole('main').evaluate((main) => {
    main.insertAdjacentHTML('beforeend', '<button></button><p style="color: #eee">Faint</p>');
  });
  expect(await violationsOn(page, 'colour')).toEqual([expect.stringMatching(/^color-contrast/)]);
  expect(await violationsOn(page, 'all')).toContainEqual(expect.stringMatching(/^button-name/));
});
