import { expect, type Locator, type Page } from '@playwright/test';
import { questionTypes, topics } from '../../content';
import type { Variant } from '../../content/presentation';
import { violationsOn } from './axe';
import type { Server } from './server';

/** Each place of a `places` prompt, with what the key has there: `B: Dog, E: Animal, Pet`. */
export function keyedPlaces({ prompt: { input }, answer }: Variant) {
  const key = new Map(
    answer.split(/,\s(?=\w+:)/).map((entry) => entry.split(': ') as [string, string]),
  );
  return input.kind === 'places'
    ? input.places.map((place) => ({ ...place, key: key.get(place.tag) }))
    : [];
}

/** Each blank of a `blanks` prompt, with what the key has there. */
export function keyedBlanks({ answer }: Variant) {
  return answer.split('\n').map((line) => ({ tag: line.charAt(0), key: line.slice('A: '.length) }));
}

/** What a learner does, in the words on the page. */
export class Learner {
  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  get attemptId() {
    return new URL(this.page.url()).pathname.replace('/questions/', '');
  }

  get variant() {
    return this.server.variantOf(this.attemptId);
  }

  get field() {
    return this.page.getByRole('textbox');
  }

  get alert() {
    return this.page.getByRole('main').getByRole('alert');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string) {
    return this.page.getByRole('link', { name, exact: true });
  }

  heading(name: string | RegExp) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  rows(list: string): Locator {
    return this.page.getByRole('list', { name: list, exact: true }).getByRole('link');
  }

  visit(path: string) {
    return this.page.goto(this.server.origin + path);
  }

  /** Does something that leads to an unanswered question, and waits for its form. */
  async reachQuestion(action: () => Promise<unknown>) {
    const from = this.page.url();
    await action();
    await this.page.waitForURL(({ href }) => href !== from && href.includes('/questions/'));
    await expect(this.button('Submit')).toBeEnabled();
  }

  async practise(typeId = 'mono-instances', level = 1) {
    const type = questionTypes.find(({ id }) => id === typeId);
    const section = this.region(topics.find(({ id }) => id === type?.topic)?.title ?? '');
    const start = section.getByRole('button', {
      name: `Level ${level}: ${type?.title}`,
      exact: true,
    });
    await this.visit('/practice');
    await this.reachQuestion(() => start.click());
  }

  async startQuiz(button = 'Start a quiz') {
    await this.visit('/');
    await this.reachQuestion(() => this.button(button).click());
  }

  /** The place's button in the program. */
  place(tag: string) {
    return this.region('Program').getByRole('button', { name: new RegExp(`place ${tag}\\b`) });
  }

  placeCheckbox(tag: string) {
    return this.page.getByRole('checkbox', { name: new RegExp(`^${tag} `) });
  }

  placeField(tag: string) {
    return this.page.getByRole('textbox', { name: `Cast to, at ${tag}` });
  }

  blankField(tag: string) {
    return this.page.getByRole('textbox', { name: new RegExp(`^blank ${tag} `) });
  }

  async enterRightAnswer() {
    const { prompt, answer } = this.variant;
    if (prompt.input.kind === 'text') return this.field.fill(answer);
    if (prompt.input.kind === 'places') {
      for (const { tag, key } of keyedPlaces(this.variant)) {
        if (!key) continue;
        await this.place(tag).click();
        await this.placeField(tag).fill(key);
      }
      return;
    }
    if (prompt.input.kind === 'blanks') {
      for (const { tag, key } of keyedBlanks(this.variant)) await this.blankField(tag).fill(key);
      return;
    }
    const option = prompt.input.options.find(({ prefix }) => answer.startsWith(prefix));
    await this.page.getByRole('radio', { name: option?.label }).check();
    await this.field.fill(answer.replace(/\D/g, ''));
  }

  async answerRightly() {
    await this.enterRightAnswer();
    await this.button('Submit').click();
    await expect(this.heading('Correct')).toBeVisible();
  }

  async skip() {
    await this.button('Skip and show the answer').click();
    await expect(this.heading('Skipped')).toBeVisible();
  }

  /** In both themes, and with no sideways scrolling. */
  async expectAccessible() {
    const { page } = this;
    await page.mouse.move(0, 0);
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveClass(colorScheme);
      // The themes differ in nothing but colour.
      const found = await violationsOn(page, colorScheme === 'dark' ? 'colour' : 'all');
      expect(found, `axe, in the ${colorScheme} theme`).toEqual([]);
    }
    const root = page.locator('html');
    expect(await root.evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);
  }
}
