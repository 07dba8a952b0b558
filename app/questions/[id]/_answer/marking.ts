/** How a draft changes as places are marked. */
import type { Input } from '@/content/presentation';
import type { Draft } from './draft';

export type PlacesInput = Extract<Input, { kind: 'places' }>;

/** Taking the last mark away leaves the answer blank: "none" has to be said. */
export function withPlaceToggled(draft: Draft, index: number): Draft {
  const before = draft.chosen ?? [];
  const chosen = before.includes(index) ? before.filter((i) => i !== index) : [...before, index];
  return { ...draft, chosen: chosen.length > 0 ? chosen : null };
}

/** The draft that gives `understood`, which is an answer as the server writes it: in order. */
export function draftOf({ places, none }: PlacesInput, understood: string): Draft {
  const named = places.flatMap(({ prefix }, index) => {
    const start = ` ${understood.replaceAll('\n', ' ')}`.indexOf(` ${prefix}`);
    return start < 0 ? [] : [{ index, start, fieldStart: start + prefix.length }];
  });
  const filled = named.map(({ index, fieldStart }, position) => {
    const field = understood.slice(fieldStart, named[position + 1]?.start);
    return [index, field.trim().replace(/,$/, '')] as const;
  });
  const isBlank = filled.length === 0 && understood !== none.answer;
  return {
    typed: null,
    chosen: isBlank ? null : filled.map(([index]) => index),
    fields: Object.fromEntries(filled),
  };
}

export function marksOf({ chosen, fields }: Draft): Map<number, string> {
  return new Map(chosen?.map((index) => [index, fields[index]?.trim() ?? '']));
}
