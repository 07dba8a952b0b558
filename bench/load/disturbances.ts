/** What else a server is asked while an exam is being sat. */
import { isTRPCClientError } from '@trpc/client';
import type { AppRouter } from '../../server/trpc/router';
import { Browser } from '../live/browser';
import { PASSWORD, type Person } from '../live/course';
import type { Hall } from './hall';
import { spreadOver } from './recorder';
import type { Scale } from './scale';

const REFUSALS = ['PRECONDITION_FAILED', 'TOO_MANY_REQUESTS', 'SERVICE_UNAVAILABLE'];
const GUESTS = 5;

/** Each is different. Of those that are let in, one in twenty runs until the limit stops it. */
function program(number: number): string {
  const body = number % 40 === 10 ? 'loop { n = id(n) % 7 + 1; }' : 'n += id(1);';
  return `fn id<T>(x: T) -> T { x }\nfn main() { let mut n: i64 = ${number}; ${body} }`;
}

/**
 * Half of the requests come from `outsiders`, who are in another course and are let in. The exam
 * rules turn away the rest, which come from guests and from those who are sitting the exam.
 */
export async function floodPlayground(
  hall: Hall,
  outsiders: readonly Person[],
  scale: Scale,
): Promise<void> {
  const { server, recorder, examinees } = hall;
  const admitted = outsiders.map(({ cookie }) => new Browser(server, cookie));
  const guests = Array.from({ length: GUESTS }, () => new Browser(server));
  await Promise.all(guests.map((guest) => guest.signIn()));
  const sitters = examinees
    .slice(0, outsiders.length)
    .map(({ browser }) => new Browser(server, browser.cookie));
  const groups = [admitted, guests, admitted, sitters];

  const requests = Array.from(
    { length: (scale.floodPerSecond * scale.partMs) / 1000 },
    (_, number) => number,
  );
  await spreadOver(scale.partMs, requests, async (number, due) => {
    const group = groups[number % groups.length] ?? [];
    const browser = group[Math.floor(Math.random() * group.length)];
    try {
      await browser?.api.playground.trial.mutate({
        language: 'rust',
        source: program(number),
        strategy: 'mono',
      });
      recorder.add('compilation', performance.now() - due);
      if (group !== admitted) {
        recorder.errors.push('the playground let in somebody whom it is closed to');
      }
    } catch (error) {
      const code = isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
      if (REFUSALS.includes(code ?? '')) recorder.add('refusal', performance.now() - due);
      else recorder.errors.push(`playground: ${String(error)}`);
    }
  });
  for (const browser of groups.flat()) browser.close();
}

/** With their passwords, within a second, and like everybody here from one address. */
export function signInTogether(
  { server, recorder }: Hall,
  people: readonly Person[],
): Promise<void> {
  return spreadOver(1000, people, async ({ email }, due) => {
    const browser = new Browser(server);
    await recorder.time('sign-in', due, () => browser.signIn({ email, password: PASSWORD }));
    browser.close();
  });
}
