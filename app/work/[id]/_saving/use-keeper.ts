import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Posed } from '@/app/questions/[id]/_answer/worksheet';
import type { StoredDraft } from '@/server/papers/drafts';
import { Keeper, keptOnServer, type Kept } from './keeper';

export interface CourseQuestion extends Posed {
  readonly stored: StoredDraft;
}

const keepers = new Map<string, Keeper>();

/** Only in the browser: on the server, this map would be shared by everyone. */
export function keeperOf({ id, input, stored }: CourseQuestion): Keeper {
  const keeper = keepers.get(id) ?? new Keeper(id, input, stored);
  if (keepers.size === 0) guardLeaving();
  keepers.set(id, keeper);
  return keeper;
}

function guardLeaving(): void {
  const unsaved = (): Keeper[] =>
    [...keepers.values()].filter(
      (keeper) => !['saved', 'closed'].includes(keeper.snapshot().saving.state),
    );
  const flush = (): void => unsaved().forEach((keeper) => void keeper.flush());
  document.addEventListener('visibilitychange', flush);
  window.addEventListener('online', flush);
  window.addEventListener('beforeunload', (event) => {
    if (unsaved().length > 0) event.preventDefault();
    flush();
  });
}

/** The drafts of these questions, and how far each is saved. */
export function useKept(questions: readonly CourseQuestion[]): readonly Kept[] {
  const store = useMemo(() => storeOf(questions), [questions]);
  useEffect(() => {
    for (const question of questions) keeperOf(question).resume(question.stored);
  }, [questions]);
  return useSyncExternalStore(store.subscribe, store.snapshot, store.onServer);
}

interface Store {
  readonly subscribe: (listener: () => void) => () => void;
  readonly snapshot: () => readonly Kept[];
  readonly onServer: () => readonly Kept[];
}

function storeOf(questions: readonly CourseQuestion[]): Store {
  const onServer = questions.map(({ stored }) => keptOnServer(stored));
  let last: readonly Kept[] = onServer;
  return {
    subscribe(listener): () => void {
      const stops = questions.map((question) => keeperOf(question).subscribe(listener));
      return () => stops.forEach((stop) => stop());
    },
    snapshot(): readonly Kept[] {
      const now = questions.map((question) => keeperOf(question).snapshot());
      if (now.some((kept, index) => kept !== last[index])) last = now;
      return last;
    },
    onServer: () => onServer,
  };
}
