import type { SubmitEvent } from 'react';

export function textIn(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === 'string' ? value : '';
}

/** An `onSubmit` that stays on the page. */
export function submitting(
  send: (form: FormData) => void,
): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    send(new FormData(event.currentTarget));
  };
}
