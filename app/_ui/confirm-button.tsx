'use client';
import { useId, useRef, type ReactNode } from 'react';
import { Button } from './button';

interface ConfirmButtonProps {
  readonly label: string;
  readonly question: string;
  readonly className?: string;
  readonly busy: boolean;
  readonly onConfirm: () => void;
  /** What will follow. */
  readonly children: ReactNode;
}

/** For what cannot be taken back. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, question, className, busy, onConfirm, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <Button className={className} busy={busy} onClick={() => dialog.current?.showModal()}>
        {label}
      </Button>
      <dialog
        ref={dialog}
        aria-labelledby={id}
        className="card m-auto w-md max-w-[calc(100%-2rem)] space-y-4 p-6 text-ink backdrop:bg-[#0008]"
      >
        <h2 id={id} className="subtitle">
          {question}
        </h2>
        <div className="space-y-2 leading-relaxed">{children}</div>
        <form method="dialog" className="flex flex-wrap justify-end gap-3">
          <button className="button">Cancel</button>
          <button className="button button-primary" onClick={onConfirm}>
            {label}
          </button>
        </form>
      </dialog>
    </>
  );
}
