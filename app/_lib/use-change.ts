import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useTransition } from 'react';

export interface Change<Input, Output> {
  readonly make: (input: Input) => void;
  /** Until the page shows the result. */
  readonly isBusy: boolean;
  readonly error: Error | null;
  readonly result: Output | undefined;
  readonly isDone: boolean;
  readonly reset: () => void;
}

/** A request that changes what the page shows. Afterwards the page is read again, or `next` is opened. */
export function useChange<Input = void, Output = void>(
  request: (input: Input) => Promise<Output>,
  next?: (output: Output) => string,
): Change<Input, Output> {
  const router = useRouter();
  const [isShowing, show] = useTransition();
  const { mutate, isPending, error, data, isSuccess, reset } = useMutation({
    mutationFn: request,
    onSuccess: (output) =>
      show(() => {
        if (next) router.push(next(output));
        router.refresh();
      }),
  });
  const isBusy = isPending || isShowing;
  return {
    make: (input) => void (isBusy || mutate(input)),
    isBusy,
    error,
    result: data,
    isDone: isSuccess && !isBusy,
    reset,
  };
}
