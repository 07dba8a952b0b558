'use client';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface LabelledProps {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly className?: string;
  readonly children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** A control, with its label above it and its hint below. */
export function Labelled({ label, hint, className = '', children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className={`flex min-w-0 flex-col gap-1 ${className}`}>
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

type Described = Omit<LabelledProps, 'children'>;

export function InputField(props: Described & ComponentProps<'input'>): ReactNode {
  const { label, hint, className, ...input } = props;
  return (
    <Labelled {...{ label, hint, className }}>
      {(control) => <input {...input} {...control} className="field w-full" />}
    </Labelled>
  );
}

export function SelectField(props: Described & ComponentProps<'select'>): ReactNode {
  const { label, hint, className, ...select } = props;
  return (
    <Labelled {...{ label, hint, className }}>
      {(control) => <select {...select} {...control} className="field min-h-10.5 w-full" />}
    </Labelled>
  );
}

export function CheckField(props: Described & ComponentProps<'input'>): ReactNode {
  const { label, hint, className = '', ...input } = props;
  const id = useId();
  return (
    <div className={`grid grid-cols-[auto_1fr] items-center gap-x-3 ${className}`}>
      <input
        {...input}
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="size-5 accent-accent"
      />
      <label htmlFor={id} className="py-1 text-sm font-medium">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="col-start-2 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
