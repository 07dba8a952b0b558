import { expect, type Page } from '@playwright/test';
import { Learner } from './learner';
import type { Server } from './server';

/** Takes a new server from its set-up link to an empty set. */
export async function instructorWithSet(page: Page, server: Server) {
  const instructor = new Learner(page, server);
  await page.goto(/http\S+\/setup\/\S+/.exec(server.output)?.[0] ?? '');
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Email').fill('ada@example.test');
  await page.getByLabel('Password').fill('a long enough password');
  await instructor.button('Create account').click();
  await page.getByLabel('Title').fill('Compilers');
  await instructor.button('Create the course').click();
  await expect(instructor.button('Create the set')).toBeEnabled();
  await page.getByLabel('Title').fill('Midterm');
  await instructor.button('Create the set').click();
  return instructor;
}
