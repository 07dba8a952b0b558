/**
 * Keeps one answer safe. Each change goes to the browser's storage at once and to the server soon
 * after, and is sent again until the server has it. `server/papers/drafts.ts` explains the writer,
 * the base and the revision. A keeper outlives its page, so leaving a question stops no save.
 */
import { isTRPCClientError } from '@trpc/client';
import * as z from 'zod/mini';
import { api } from '@/app/_lib/client';
import { newRequestId } from '@/app/_lib/request-id';
import { withStorage } from '@/app/_lib/storage';
import {
  answerText,
  draftSchema,
  EMPTY_DRAFT,
  type Draft,
} from '@/app/questions/[id]/_answer/draft';
import type { Input } from '@/content/presentation';
import type { SaveReceipt, StoredDraft } from '@/server/papers/drafts';
import type { AppRouter } from '@/server/trpc/router';

const SAVE_AFTER_MS = 800;
const RETRY_MS = 2000;
const GIVE_UP_ON_REQUEST_MS = 8000;

export type Saving =
  | { readonly state: 'saved' | 'saving' | 'offline' | 'closed' }
  | { readonly state: 'refused'; readonly message: string }
  | { readonly state: 'conflict'; readonly stored: StoredDraft };

export interface Kept {
  readonly draft: Draft;
  readonly saving: Saving;
}

const unsentSchema = z.object({
  writer: z.string(),
  base: z.int(),
  revision: z.int(),
  draft: draftSchema,
});

function draftIn({ form, answer }: StoredDraft): Draft {
  try {
    return draftSchema.parse(JSON.parse(form ?? ''));
  } catch {
    return answer === '' ? EMPTY_DRAFT : { ...EMPTY_DRAFT, typed: answer };
  }
}

export function keptOnServer(stored: StoredDraft): Kept {
  return { draft: draftIn(stored), saving: { state: 'saved' } };
}

export class Keeper {
  private kept: Kept;
  private writer = newRequestId();
  private base: number;
  revision: number;
  private milliseconds: number;
  private shownAt: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly id: string,
    private readonly input: Input,
    stored: StoredDraft,
  ) {
    this.kept = keptOnServer(stored);
    this.base = this.revision = stored.revision;
    this.milliseconds = stored.seconds * 1000;
    const unsent = withStorage((from) =>
      unsentSchema.parse(JSON.parse(from.getItem(this.key) ?? '')),
    );
    if (!unsent) return;
    ({ writer: this.writer, base: this.base, revision: this.revision } = unsent);
    this.kept = { draft: unsent.draft, saving: { state: 'saving' } };
  }

  private get key(): string {
    return `unsent:${this.id}`;
  }

  readonly snapshot = (): Kept => this.kept;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** A page has been drawn with what the server then had, which may be older or newer than this. */
  resume(stored: StoredDraft): void {
    if (this.kept.saving.state !== 'saved') void this.flush();
    else if (stored.revision > this.revision) this.takeStored(stored);
  }

  /** Counts time until the function that it returns is called. */
  watch(): () => void {
    this.shownAt = performance.now();
    return () => {
      this.milliseconds = this.timeSpent();
      this.shownAt = null;
    };
  }

  readonly change = (draft: Draft): void => {
    this.revision++;
    const { saving } = this.kept;
    this.set({ draft, saving: saving.state === 'saved' ? { state: 'saving' } : saving });
    this.keepUnsent();
    this.sendIn(SAVE_AFTER_MS);
  };

  /** Resolves to whether the server has all that was typed. */
  async flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await (this.sending = this.sending.then(() => this.send()));
    return this.kept.saving.state === 'saved';
  }

  takeStored(stored: StoredDraft): void {
    this.base = this.revision = stored.revision;
    this.settle(keptOnServer(stored).draft);
  }

  overwrite(stored: StoredDraft): void {
    this.base = stored.revision;
    this.revision = Math.max(this.revision, stored.revision) + 1;
    this.set({ ...this.kept, saving: { state: 'saving' } });
    this.keepUnsent();
    void this.flush();
  }

  private async send(): Promise<void> {
    const { draft, saving } = this.kept;
    if (saving.state === 'saved' || saving.state === 'conflict') return;
    const { id, writer, base, revision } = this;
    const answer = answerText(this.input, draft);
    const seconds = Math.round(this.timeSpent() / 1000);
    const save = { id, writer, base, revision, answer, form: JSON.stringify(draft), seconds };
    try {
      const signal = AbortSignal.timeout(GIVE_UP_ON_REQUEST_MS);
      this.receive(await api.responses.save.mutate(save, { signal }), revision, answer);
    } catch (error) {
      const isAnswered = isTRPCClientError<AppRouter>(error) && error.data;
      this.set({
        ...this.kept,
        saving: isAnswered ? { state: 'refused', message: error.message } : { state: 'offline' },
      });
      this.sendIn(RETRY_MS);
    }
  }

  private receive(receipt: SaveReceipt, revision: number, answer: string): void {
    const isLatest = revision === this.revision;
    if (receipt.outcome === 'closed') {
      return this.set({ ...this.kept, saving: { state: 'closed' } });
    }
    if (receipt.outcome === 'conflict') {
      const { stored } = receipt;
      if (isLatest && stored.answer === answer) return this.takeStored(stored);
      return this.set({ ...this.kept, saving: { state: 'conflict', stored } });
    }
    this.base = revision;
    // Another tab may have found this writer's name in storage.
    this.writer = newRequestId();
    if (isLatest) return this.settle(this.kept.draft);
    this.keepUnsent();
    this.set({ ...this.kept, saving: { state: 'saving' } });
  }

  private settle(draft: Draft): void {
    withStorage((storage) => storage.removeItem(this.key));
    this.set({ draft, saving: { state: 'saved' } });
  }

  private keepUnsent(): void {
    const { writer, base, revision } = this;
    const unsent = JSON.stringify({ writer, base, revision, draft: this.kept.draft });
    withStorage((storage) => storage.setItem(this.key, unsent));
  }

  /** Typing on does not put the save off. */
  private sendIn(milliseconds: number): void {
    this.timer ??= setTimeout(() => void this.flush(), milliseconds);
  }

  private timeSpent(): number {
    return this.milliseconds + (this.shownAt === null ? 0 : performance.now() - this.shownAt);
  }

  private set(kept: Kept): void {
    this.kept = kept;
    for (const listener of this.listeners) listener();
  }
}
