import { expect, test } from './support/fixtures';
import { keyedPlaces, type Learner } from './support/learner';

async function findTheCasts(learner: Learner, level = 2) {
  await learner.practise('erasure-checkcast', level);
  const places = keyedPlaces(learner.variant);
  const cast = places.flatMap(({ tag, key }) => (key ? [{ tag, key }] : []));
  const plain = places.find(({ key }) => !key)?.tag ?? '';
  const echo = learner.page.getByRole('status');
  return { places, cast, plain, echo, answer: learner.variant.answer };
}

test('casts are marked with the mouse, in the program or in the form', async ({
  learner,
  page,
}) => {
  const { places, cast, plain, echo, answer } = await findTheCasts(learner);
  const none = page.getByRole('checkbox', { name: 'No place is cast' });

  await test.step('a blank form is not taken for "none"', async () => {
    await learner.button('Submit').click();
    await expect(learner.alert).toContainText('This did not count as your answer.');
  });

  await test.step('the program and the form stay in step', async () => {
    await learner.place(plain).click();
    await expect(learner.placeCheckbox(plain)).toBeChecked();
    await page.keyboard.type('Object');
    await expect(learner.place(plain)).toContainText(`${plain} Object`);
    await none.check();
    await expect(learner.place(plain)).toHaveAttribute('aria-pressed', 'false');
    await expect(echo).toHaveText('Read as none');
    for (const { tag, key } of cast) {
      await learner.placeCheckbox(tag).check();
      await expect(learner.place(tag)).toHaveAttribute('aria-pressed', 'true');
      await learner.placeField(tag).fill(key);
    }
    await expect(none).not.toBeChecked();
  });

  await test.step('the marks survive a reload', async () => {
    await page.reload();
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(cast.length);
    await expect(echo).toHaveText(`Read as ${answer}`);
  });

  await learner.button('Submit').click();
  await expect(learner.heading('Correct')).toBeVisible();
  for (const { tag } of places) {
    await expect(learner.region('Program')).toContainText(`place ${tag}`);
  }
});

test('casts are marked from the keyboard alone', async ({ learner, page }) => {
  const { places, cast } = await findTheCasts(learner, 3);
  for (const { tag, key } of places) {
    await expect(learner.placeCheckbox(tag)).toBeFocused();
    if (key) {
      await page.keyboard.press('Space');
      await page.keyboard.press('Tab');
      await page.keyboard.insertText(key);
    }
    await page.keyboard.press('Tab');
  }

  // Taken away and put back in the program, a mark keeps its type.
  const { tag = '', key = '' } = cast[0] ?? {};
  await learner.place(tag).press('Space');
  await expect(learner.placeCheckbox(tag)).not.toBeChecked();
  await page.keyboard.press('Enter');
  await expect(learner.placeField(tag)).toBeFocused();
  await expect(learner.placeField(tag)).toHaveValue(key);
  await page.keyboard.press('Enter');
  await expect(learner.heading('Correct')).toBeFocused();
});

test('casts are typed, and the answer goes along between typing and marking', async ({
  learner,
  page,
}) => {
  const { cast, echo, answer } = await findTheCasts(learner);
  await learner.button('Type the answer instead').click();
  await learner.field.fill('?');
  await learner.button('Mark the places instead').click();
  await expect(learner.alert).toContainText('cannot be turned into marks');

  await learner.field.fill(
    cast
      .map(({ tag, key }) => ` ${tag.toLowerCase()} : ${key}`)
      .toReversed()
      .join('\n'),
  );
  await page.reload();
  await expect(echo).toHaveText(`Read as ${answer}`);
  for (const { tag, key } of cast) {
    await expect(learner.region('Program')).toContainText(`place ${tag} ${key}`);
  }
  await learner.expectAccessible();

  await learner.button('Mark the places instead').click();
  for (const { tag, key } of cast) await expect(learner.placeField(tag)).toHaveValue(key);
  await learner.button('Type the answer instead').click();
  await learner.field.press('Control+Enter');
  await expect(learner.heading('Correct')).toBeVisible();
});

test('each step lights the source and the erased program, line against line', async ({
  learner,
  page,
}) => {
  await learner.practise('erasure-bridge', 2);
  await learner.skip();
  const { translation, steps } = learner.variant.explanation;
  const { title = '', lines = [] } = translation ?? {};
  const [source, erased] = [learner.region('Source'), learner.region(title)];

  const marked = lines.flatMap(({ parts }) =>
    parts.filter(({ mark, text }) => mark && text.trim()),
  );
  await expect(erased.locator('mark')).toContainText(marked.map(({ text }) => text.trim()));
  await expect(page.getByRole('list', { name: 'Legend' }).getByRole('listitem')).toHaveCount(
    new Set(marked.map(({ mark }) => mark)).size,
  );
  const [left, right] = await Promise.all(
    [source, erased].map((side) => side.locator('code').last().boundingBox()),
  );
  expect(right?.y).toBe(left?.y);
  expect(right?.x).toBeGreaterThan(left?.x ?? Infinity);

  await learner.link('Step through the explanation').click();
  for (const { lines: lit, translationLines = [] } of steps) {
    await expect(source.locator('[data-lit]')).toHaveText(
      [...new Set(lit)].sort((a, b) => a - b).map(String),
    );
    await expect(erased.locator('[data-lit]')).toHaveText(
      lines
        .filter(
          ({ sourceLine }, index) =>
            translationLines.includes(index) || lit.includes(sourceLine ?? 0),
        )
        .map(({ sourceLine }) => String(sourceLine ?? '+')),
    );
    if (lit.length > 0) await expect(source.locator('[data-lit]').first()).toBeInViewport();
    await page.keyboard.press('ArrowRight');
  }
});

test('Run shows an uncaught exception as the result, with the counts', async ({ learner }) => {
  do await learner.practise('erasure-output', 2);
  while (!learner.variant.answer.includes('throws'));
  const line = /\d+$/.exec(learner.variant.answer)?.[0];
  await learner.skip();
  await learner.button('Run').click();
  await expect(learner.region('Executable')).toContainText('ended with an uncaught exception');
  await expect(learner.region('Output')).toContainText(
    new RegExp(`Exception in thread "main" .*\\(Main\\.java:${line}\\)`, 's'),
  );
  await expect(learner.region('Executable')).toContainText(
    /Casts executed\s*\d+.*Boxes allocated\s*\d+/,
  );
  await expect(learner.alert).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('a tap marks a place, and the erased program is under its source', async ({ learner }) => {
    const { cast } = await findTheCasts(learner, 3);
    for (const { tag } of cast) {
      await learner.place(tag).tap();
      await expect(learner.placeField(tag)).not.toBeFocused();
    }
    for (const { tag, key } of cast) await learner.placeField(tag).fill(key);
    await learner.expectAccessible();

    await learner.button('Submit').tap();
    await expect(learner.heading('Correct')).toBeVisible();
    const source = await learner.region('Source').boundingBox();
    const erased = await learner
      .region(learner.variant.explanation.translation?.title ?? '')
      .boundingBox();
    expect(erased?.x).toBe(source?.x);
    expect(erased?.y).toBeGreaterThan(source?.y ?? Infinity);

    // Each side scrolls by itself to a line of `main`, which is at the end.
    const step = learner.variant.explanation.steps.findLastIndex(({ lines }) => lines.length === 1);
    await learner.page.getByRole('slider', { name: 'Step' }).fill(`${step + 1}`);
    await learner.region('Explanation').evaluate((panel) => panel.scrollIntoView());
    for (const side of [0, 1]) {
      await expect(learner.region('Explanation').locator('[data-lit]').nth(side)).toBeInViewport();
    }
    await learner.expectAccessible();
  });
});
