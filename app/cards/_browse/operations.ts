/** What can be done to a selection of cards. */
import { api } from '@/app/_lib/client';
import { counted } from '@/app/_lib/format';
import type { Selection } from '@/server/cards/browse';
import type { Command } from '@/server/study/actions';

export interface Request {
  readonly selection: Selection;
  readonly requestId: string;
  /** What was typed into the operation's field. */
  readonly value: string;
}

export interface Operation {
  readonly name: string;
  readonly field?: { readonly label: string; readonly type: 'number' | 'text' };
  /** To be read before the button is pressed. */
  readonly caution?: string;
  /** Resolves to a report of what was done. */
  run(request: Request): Promise<string>;
}

function commanding(done: string, commandOf: (value: string) => Command): Operation['run'] {
  return async ({ selection, requestId, value }) => {
    const count = await api.cards.command.mutate({
      selection,
      requestId,
      command: commandOf(value),
    });
    return `${done} ${counted(count, 'card')}.`;
  };
}

function retagging(change: 'add' | 'remove'): Operation['run'] {
  return async ({ selection, value }) => {
    const tags = { add: [], remove: [], [change]: tagsTyped(value) };
    const count = await api.cards.retag.mutate({ selection, ...tags });
    return `Changed the tags of ${counted(count, 'note')} of your own.`;
  };
}

export function tagsTyped(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

const OWN_ONLY = 'Only your own cards change.';

export const OPERATIONS: readonly Operation[] = [
  { name: 'Suspend', run: commanding('Suspended', () => ({ kind: 'suspend' })) },
  { name: 'Unsuspend', run: commanding('Unsuspended', () => ({ kind: 'unsuspend' })) },
  { name: 'Bury', run: commanding('Buried', () => ({ kind: 'bury' })) },
  { name: 'Unbury', run: commanding('Unburied', () => ({ kind: 'unbury' })) },
  {
    name: 'Set the due date',
    field: { label: 'Days from today', type: 'number' },
    caution: 'New cards stay new.',
    run: commanding('Rescheduled', (days) => ({ kind: 'reschedule', days: Number(days) })),
  },
  { name: 'Reset to new', run: commanding('Reset', () => ({ kind: 'reset' })) },
  {
    name: 'Add tags',
    field: { label: 'Tags', type: 'text' },
    caution: OWN_ONLY,
    run: retagging('add'),
  },
  {
    name: 'Remove tags',
    field: { label: 'Tags', type: 'text' },
    caution: OWN_ONLY,
    run: retagging('remove'),
  },
  {
    name: 'Delete',
    caution: 'Your own notes are deleted with all their cards. This cannot be undone.',
    run: async ({ selection }) =>
      `Deleted ${counted(await api.cards.delete.mutate({ selection }), 'note')} of your own.`,
  },
];
