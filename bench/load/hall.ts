/** A class at an exam, with every request that its pages make of their own accord. */
import { setMaxListeners } from 'node:events';
import type { Level } from '../../content/presentation';
import { variantOf } from '../../server/attempts/variants';
import type { Stage } from '../../server/papers/stage';
import { Browser } from '../live/browser';
import { seedExam, type Course, type ExamPlan } from '../live/course';
import { Examinee } from '../live/examinee';
import type { LiveServer } from '../live/server';
import { Recorder, spreadOver, until } from './recorder';
import { staticFilesOf } from './static-files';

export interface Paper extends ExamPlan {
  readonly types: readonly string[];
  readonly level: Level;
  readonly saveEveryMs: number;
}

export class Hall {
  /** Replace it to begin another part of the run. */
  recorder = new Recorder();
  readonly examinees: readonly Examinee[];
  private staticFiles: Promise<string[]> | undefined;
  private readonly writing = newController();
  private readonly polling = newController();
  private readonly underWay: Promise<unknown>[] = [];
  /** The revision of each question's last acknowledged save. */
  private readonly acknowledged = new Map<string, number>();

  private constructor(
    readonly server: LiveServer,
    { learners }: Course,
    readonly setId: string,
    private readonly saveEveryMs: number,
    /** To each question, one that the grader has to read through. */
    private readonly answers: readonly string[],
  ) {
    this.examinees = learners.map(({ cookie }) => new Examinee(new Browser(server, cookie), setId));
  }

  static async open(server: LiveServer, course: Course, paper: Paper): Promise<Hall> {
    const setId = await seedExam(server, course, paper);
    const items = await server.withDatabase((db) =>
      db.item.findMany({
        where: { setId },
        orderBy: { position: 'asc' },
        include: { sample: true },
      }),
    );
    const answers = items.map(({ sample }) => variantOf(sample).answer);
    return new Hall(server, course, setId, paper.saveEveryMs, answers);
  }

  /** Follows the link to the exam, as far as the Start button. */
  async arrive(examinee: Examinee, cache: 'empty' | 'filled'): Promise<void> {
    const { browser } = examinee;
    const html = (await examinee.openPage()).text;
    if (!html.includes('Start the')) throw new Error('the page has no Start button');
    if (cache === 'empty') {
      const files = await (this.staticFiles ??= staticFilesOf(browser, html));
      await Promise.all(files.map((path) => browser.open(path)));
    }
    this.underWay.push(this.askClock(examinee));
  }

  /** A page does this whenever it shows another stage. */
  async askClock(examinee: Examinee): Promise<void> {
    await this.recorder.time('poll', performance.now(), () => examinee.clock());
  }

  /** Presses Start. From then on the page polls and the learner types. */
  async start(examinee: Examinee): Promise<void> {
    await examinee.start();
    this.underWay.push(this.poll(examinee), this.write(examinee));
  }

  /** Everybody answers every question, as they would have in the hour that the run leaves out. */
  async fillIn(): Promise<void> {
    await this.server.withDatabase(async (db) => {
      for (const [index, answer] of this.answers.entries()) {
        const item = { setId: this.setId, position: index + 1 };
        await db.response.updateMany({ where: { item, answer: '' }, data: { answer } });
      }
    });
  }

  /** Everybody changes an answer for the last time, and then does `next`. */
  async finish(
    withinMs: number,
    next?: (examinee: Examinee, due: number) => Promise<unknown>,
  ): Promise<void> {
    this.writing.abort();
    await spreadOver(withinMs, this.examinees, async (examinee, due) => {
      await this.answer(examinee, this.answers.length - 1, due);
      await next?.(examinee, due);
    });
  }

  /** Resolves when every page has seen that its paper is closed. */
  async waitForPages(): Promise<void> {
    await Promise.all(this.underWay);
  }

  async close(): Promise<void> {
    this.writing.abort();
    this.polling.abort();
    await this.waitForPages();
    for (const { browser } of this.examinees) browser.close();
  }

  /** Counts an error for each acknowledged save that is not stored, and each question that is not graded. */
  async audit(): Promise<void> {
    const rows = await this.server.withDatabase((db) =>
      db.response.findMany({
        where: { item: { setId: this.setId } },
        select: { id: true, revision: true, status: true },
      }),
    );
    for (const { id, revision, status } of rows) {
      if (revision < (this.acknowledged.get(id) ?? 0)) this.recorder.errors.push('a save is lost');
      if (status === null) this.recorder.errors.push('a question is not graded');
    }
  }

  private async poll(examinee: Examinee): Promise<void> {
    const { browser, setId } = examinee;
    let stage: Stage = 'sitting';
    for (
      let due = performance.now();
      stage === 'sitting' && (await until(due, this.polling.signal));
    ) {
      const clock = await this.recorder.time('poll', due, () => examinee.clock());
      if (!clock) return;
      stage = clock.stage;
      due = performance.now() + clock.nextPollMs;
    }
    if (stage === 'sitting') return;
    await this.recorder.time('poll', performance.now(), () =>
      browser.api.papers.get.query({ setId }),
    );
    await this.askClock(examinee);
  }

  private async write(examinee: Examinee): Promise<void> {
    // Those who start together do not type in step.
    let due = performance.now() + Math.random() * this.saveEveryMs;
    for (let turn = 0; await until(due, this.writing.signal); turn++, due += this.saveEveryMs) {
      await this.answer(examinee, turn % this.answers.length, due);
    }
  }

  /** The page saves the answer, and asks how it will be read. Nothing waits for the second. */
  private async answer(examinee: Examinee, index: number, due: number): Promise<void> {
    const { recorder } = this;
    const [text = '', type = ''] = [this.answers[index], examinee.questions[index]?.type];
    const saving = recorder.time('save', due, async () => {
      const save = examinee.type(index, text);
      const { outcome } = await examinee.send(save);
      if (outcome !== 'saved') throw new Error(`the outcome is ${outcome}`);
      this.acknowledged.set(save.id, save.revision);
    });
    const echo = recorder.time('echo', due, () =>
      examinee.browser.api.attempts.read.query({ type, text }),
    );
    this.underWay.push(echo);
    await saving;
  }
}

function newController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}
