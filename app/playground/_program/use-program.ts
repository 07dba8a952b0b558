/** The program in the editor. The address always names it, so a reload brings it back. */
import { useEffect, useState, useSyncExternalStore } from 'react';
import { newRequestId } from '@/app/_lib/request-id';
import { STARTERS } from '@/content/examples';
import type { Program } from '@/server/compute/jobs';
import { readDraft, readDrafts, saveDraft, type Draft } from './drafts';
import { fragmentOf, PLAYGROUND_PATH, programIn, UnreadableLink } from './link';

const DRAFT_FRAGMENT = '#draft=';
const DRAFT_ID_LENGTH = 12;

const FOREIGN_DRAFT =
  'This address names a draft that this browser does not have. To pass a program on, use Share.';
const NOT_KEPT = 'This browser is not keeping your text. To keep it yourself, use Share.';

/** A program as it was put in the editor. */
export interface Opening {
  readonly id: string;
  readonly program: Program;
  /** The draft that its changes go to. */
  readonly draftId: string;
  /** Why it is not the program that the address named. */
  readonly trouble: string | null;
}

function opening(program: Program, others: Partial<Opening> = {}): Opening {
  const id = newRequestId();
  return { id, program, draftId: id.slice(0, DRAFT_ID_LENGTH), trouble: null, ...others };
}

/** The latest draft may be open in another tab, so this is a copy of it. */
function lastOrFirst(trouble: string | null): Opening {
  const [latest] = readDrafts();
  return opening(latest?.program ?? { language: 'rust', source: STARTERS.rust }, { trouble });
}

/** `null` if the fragment names no program, as `#main` does. */
function openingAt(fragment: string): Opening | null {
  if (!fragment.includes('=')) return null;
  if (fragment.startsWith(DRAFT_FRAGMENT)) {
    const draft = readDraft(fragment.slice(DRAFT_FRAGMENT.length));
    return draft ? opening(draft.program, { draftId: draft.id }) : lastOrFirst(FOREIGN_DRAFT);
  }
  try {
    return opening(programIn(fragment));
  } catch (error) {
    if (error instanceof UnreadableLink) return lastOrFirst(error.message);
    throw error;
  }
}

function showInAddress(fragment: string): void {
  if (location.hash !== fragment) history.replaceState(null, '', fragment);
}

export interface OpenProgram {
  readonly opened: Opening;
  /** With the changes since. */
  readonly program: Program;
  readonly trouble: string | null;
  readonly edit: (program: Program) => void;
  readonly open: (program: Program) => void;
  readonly openDraft: (draft: Draft) => void;
}

const subscribeToNothing = (): (() => void) => () => undefined;

/** After a click on a link, the page is first rendered under the old address. React then asks again. */
export function useHasArrived(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => location.pathname === PLAYGROUND_PATH,
    () => false,
  );
}

/** Only once `useHasArrived` says so. */
export function useProgram(): OpenProgram {
  const [opened, setOpened] = useState(() => openingAt(location.hash) ?? lastOrFirst(null));
  const [edited, setEdited] = useState<Omit<Opening, 'draftId'> | null>(null);
  const { program, trouble } = edited?.id === opened.id ? edited : opened;

  useEffect(() => {
    function follow(): void {
      const next = openingAt(location.hash);
      if (next) setOpened(next);
    }
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, []);

  return {
    opened,
    program,
    trouble,
    edit(changed): void {
      const isKept = saveDraft(opened.draftId, changed);
      if (isKept) showInAddress(DRAFT_FRAGMENT + opened.draftId);
      setEdited({ id: opened.id, program: changed, trouble: isKept ? null : NOT_KEPT });
    },
    open(other): void {
      showInAddress(fragmentOf(other));
      setOpened(opening(other));
    },
    openDraft(draft): void {
      showInAddress(DRAFT_FRAGMENT + draft.id);
      setOpened(opening(draft.program, { draftId: draft.id }));
    },
  };
}
