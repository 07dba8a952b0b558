import { expect, test } from './support/fixtures';

test('markup that got into a page cannot run, restyle it or load anything', async ({
  browser,
  server,
  violations,
}) => {
  const page = await browser.newPage();
  await page.route('**/sign-in', async (route) => {
    const response = await route.fetch();
    const planted = `
      <script>window.hasRun = true</script>
      <img alt="" src="data:," onerror="window.hasRun = true">
      <style>body { display: none }</style>`;
    const body = (await response.text()).replace('</body>', `${planted}</body>`);
    await route.fulfill({ response, body });
  });
  await page.goto(`${server.origin}/sign-in`);

  const blocked = () => violations.map((text) => /\S+-src\S*/.exec(text)?.[0]).sort();
  await expect
    .poll(blocked)
    .toEqual(['img-src', 'script-src-attr', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => 'hasRun' in window)).toBe(false);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.close();
  violations.length = 0;
});
