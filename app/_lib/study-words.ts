import type { Rating } from '@/server/study/events';
import type { Undoable } from '@/server/study/undo';

export const RATING_NAMES: Record<Rating, string> = { 1: 'Again', 2: 'Hard', 3: 'Good', 4: 'Easy' };

export const ACTION_NAMES: Record<Undoable['kind'], string> = {
  rate: 'rating',
  suspend: 'suspending',
  unsuspend: 'unsuspending',
  bury: 'burying',
  unbury: 'unburying',
  reset: 'resetting',
  reschedule: 'rescheduling',
};
