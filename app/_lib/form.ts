import type { SubmitEvent } from 'react';

export type Field = (name: string) => string;

/** An `onSubmit` that hands over the text of each field by its name. */
export function submitting(
  use: (field: Field) => void,
): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    use((name) => {
      const value = form.get(name);
      return typeof value === 'string' ? value : '';
    });
  };
}
