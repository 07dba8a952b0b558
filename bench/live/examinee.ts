/** A learner at an exam. Each method makes the requests that the exam's page makes for that step. */
import { randomUUID } from 'node:crypto';
import type { Clock } from '../../server/papers/clock';
import type { Save, SaveReceipt } from '../../server/papers/drafts';
import type { OpenResponse } from '../../server/papers/responses';
import type { Browser, Reply } from './browser';

export class Examinee {
  /** Empty until the exam is started. A `draft` is as the server last sent it. */
  questions: readonly OpenResponse[] = [];
  /** By the id of the question. `server/papers/drafts.ts` explains the three. */
  private readonly keepers = new Map<string, Pick<Save, 'writer' | 'base' | 'revision'>>();

  constructor(
    readonly browser: Browser,
    readonly setId: string,
  ) {}

  openPage(): Promise<Reply> {
    return this.browser.open(`/work/${this.setId}`);
  }

  /** Presses Start, and resolves when the questions are there. It may be repeated. */
  async start(): Promise<readonly OpenResponse[]> {
    const paper = await this.browser.api.papers.start.mutate({ setId: this.setId });
    if (paper.stage !== 'sitting') throw new Error(`the paper is ${paper.stage}`);
    return (this.questions = paper.questions);
  }

  /** Changes the answer to a question, counted from 0. Nothing is sent yet. */
  type(index: number, answer: string): Save {
    const { id, draft } = this.question(index);
    const keeper = this.keepers.get(id) ?? {
      writer: randomUUID(),
      base: draft.revision,
      revision: draft.revision,
    };
    keeper.revision++;
    this.keepers.set(id, keeper);
    const form = JSON.stringify({ typed: answer, chosen: null, fields: {} });
    return { id, ...keeper, answer, form, seconds: keeper.revision };
  }

  /** After a failure the same save may be sent again, or a later one. */
  async send(save: Save): Promise<SaveReceipt> {
    const receipt = await this.browser.api.responses.save.mutate(save);
    const keeper = this.keepers.get(save.id);
    if (keeper && receipt.outcome === 'saved' && save.revision > keeper.base) {
      Object.assign(keeper, { base: save.revision, writer: randomUUID() });
    }
    return receipt;
  }

  save(index: number, answer: string): Promise<SaveReceipt> {
    return this.send(this.type(index, answer));
  }

  /** The page asks this every 20 s. */
  clock(): Promise<Clock> {
    return this.browser.api.papers.clock.query({ setId: this.setId });
  }

  async handIn(): Promise<void> {
    await this.browser.api.papers.handIn.mutate({ setId: this.setId });
  }

  private question(index: number): OpenResponse {
    const question = this.questions[index];
    if (!question) throw new Error(`there is no question ${index}`);
    return question;
  }
}
