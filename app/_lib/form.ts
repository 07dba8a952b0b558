import type { SubmitEvent } from 'react';

/** An `onSubmit` that hands over the text of each field by its name. */
export function submitting(
  use: (field: (name: string) => string) => void,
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
