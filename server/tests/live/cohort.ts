/**
 * Learners who work without pause, in an exam, on homework, in practice and on cards. As the pages
 * do, each sends a request again until it is answered. The cohort notes what the server has
 * acknowledged, and `audit` looks for all of that in the database.
 */
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isTRPCClientError } from '@trpc/client';
import { expect } from 'vitest';
import { Browser } from '@/bench/live/browser';
import type { Person } from '@/bench/live/course';
import { Examinee } from '@/bench/live/examinee';
import { Reviewer } from '@/bench/live/reviewer';
import type { LiveServer } from '@/bench/live/server';
import { idForRequest } from '../../learner';
import { AGAIN } from '../../study/events';
import { afterwards } from '../support/scratch';
import { DEEDS, Ledger, type Deed } from './ledger';
import type { Term } from './term';
import { until } from './until';

const RETRY_MS = 20;
const SAVES_IN_AN_EXAM = 8;
/** One acknowledgement in this many is taken to be lost on its way, so its request is repeated. */
const REPEAT_ONE_IN = 4;

/** Readable, wrong, and unlike the one before. */
const nextAnswer = (
  (count) => () =>
    `${20 + (count++ % 70)} boxings, 1 unboxing`
)(0);

class Dismissed extends Error {}

export class Cohort {
  readonly ledger = new Ledger();
  /** What the server said whenever it answered with a failure of its own. */
  readonly failures: { deed: Deed | 'other'; message: string }[] = [];
  private state: 'working' | 'held' | 'dismissed' = 'working';
  private inFlight = 0;
  private fault: unknown;
  private readonly working: Promise<unknown>;

  constructor(
    private readonly server: LiveServer,
    private readonly term: Term,
  ) {
    const { examinees, homeworkers, practisers, reviewers } = term;
    this.working = Promise.all([
      ...[1, 2].map(() => this.inTurn(examinees, (browser) => this.sitExam(browser))),
      this.inTurn(homeworkers, (browser, person) => this.doHomework(browser, person)),
      this.inTurn(practisers, (browser, person) => this.practise(browser, person)),
      ...[1, 2].map(() =>
        this.inTurn(reviewers, (browser, person) => this.review(browser, person)),
      ),
    ]);
    afterwards(() => (this.state = 'dismissed'));
  }

  /** Resolves when the server has acknowledged `count` more deeds. */
  async progress(count: number) {
    const goal = this.ledger.count() + count;
    await this.until(() => this.ledger.count() >= goal);
  }

  async progressInEverything() {
    const before = new Map(DEEDS.map((deed) => [deed, this.ledger.count(deed)]));
    await this.until(() => [...before].every(([deed, count]) => this.ledger.count(deed) > count));
  }

  /** Fails as soon as a learner has met something that cannot be right. */
  async until(condition: () => boolean) {
    await until(() => this.fault !== undefined || condition());
    if (this.fault !== undefined) throw this.fault;
  }

  /** From the call on, nothing new is sent until `work` is done. What is on its way goes on. */
  async holding(work: () => Promise<unknown>) {
    this.state = 'held';
    await work();
    this.state = 'working';
  }

  /** Only while it is held, since a later draft would hide the loss of an earlier one. */
  async audit(server = this.server) {
    await this.until(() => this.inFlight === 0);
    await this.ledger.audit(server);
  }

  /** Lets everyone finish the request that they are at. Nothing is in doubt after that. */
  async dismiss() {
    this.state = 'dismissed';
    await this.working;
    await this.audit();
    expect(this.ledger.inDoubt).toEqual([]);
  }

  private async inTurn(line: Person[], work: (browser: Browser, person: Person) => Promise<void>) {
    try {
      for (let person; (person = line.shift());) {
        const browser = new Browser(this.server, person.cookie);
        await work(browser, person).finally(() => browser.close());
      }
    } catch (error) {
      if (!(error instanceof Dismissed)) this.fault ??= error;
    }
  }

  /** Sends until it is answered. A refusal, such as being signed out, is a fault of the server. */
  private async insist<Result>(deed: Deed | 'other', send: () => Promise<Result>) {
    for (; ; await sleep(RETRY_MS)) {
      if (this.state === 'held') continue;
      this.inFlight++;
      try {
        return await send();
      } catch (error) {
        if (!isTRPCClientError(error) || error.data?.httpStatus < 500) throw error;
        if (error.data) this.failures.push({ deed, message: error.message });
      } finally {
        this.inFlight--;
      }
    }
  }

  private async perform(deed: Deed, id: string, content: object, send: () => Promise<string>) {
    if (this.state === 'dismissed') throw new Dismissed();
    const entry = this.ledger.add(deed, id, content);
    do {
      await this.insist(deed, async () => {
        expect(await send(), `the ${deed} ${id}`).toMatch(/^(saved|recorded)$/);
        entry.isAcknowledged = true;
      });
    } while (randomInt(REPEAT_ONE_IN) === 0);
  }

  private async saveDraft(examinee: Examinee, index: number) {
    const save = examinee.type(index, nextAnswer());
    const { id, revision, answer } = save;
    const send = async () => (await examinee.send(save)).outcome;
    await this.perform('draft', id, { revision, answer }, send);
    return save;
  }

  private async sitExam(browser: Browser) {
    const examinee = new Examinee(browser, this.term.examId);
    const questions = await this.insist('other', () => examinee.start());
    for (let count = 0; count < SAVES_IN_AN_EXAM; count++) {
      await this.saveDraft(examinee, count % questions.length);
    }
    const handIn = () => examinee.handIn().then(() => 'recorded');
    await this.perform('hand-in', questions[0].id, { closedBy: 'learner' }, handIn);
  }

  private async doHomework(browser: Browser, { memberId }: Person) {
    const { papers, responses } = browser.api;
    const setId = this.term.homeworkId;
    await this.insist('other', () => papers.start.mutate({ setId }));
    for (const id of this.term.homeworkOf(memberId)) {
      const answer = nextAnswer();
      const save = {
        id,
        writer: randomUUID(),
        base: 0,
        revision: 1,
        answer,
        form: '{}',
        seconds: 1,
      };
      const send = async () => (await responses.save.mutate(save)).outcome;
      await this.perform('draft', id, { revision: 1, answer }, send);
      const submit = async () => (await responses.submit.mutate({ id, revision: 1 })).outcome;
      await this.perform('submission', id, { answer, try: 1 }, submit);
    }
  }

  private async practise({ api }: Browser, { userId }: Person) {
    for (const id of this.term.attemptsOf(userId)) {
      const text = nextAnswer();
      const submit = async () => (await api.attempts.submit.mutate({ id, text })).outcome;
      await this.perform('practice', id, { answer: text }, submit);
    }
  }

  /** A card that is forgotten comes back, so there is always a next one. */
  private async review(browser: Browser, { userId }: Person) {
    const reviewer = new Reviewer(browser);
    for (let review; (review = await this.insist('other', () => reviewer.rate(AGAIN)));) {
      const { requestId, cardId, rating } = review;
      const send = reviewer.send.bind(reviewer, review);
      await this.perform('review', idForRequest({ userId }, requestId), { cardId, rating }, send);
    }
  }
}
