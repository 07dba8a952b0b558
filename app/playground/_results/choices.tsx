import { useId, type ReactNode } from 'react';

interface ChoicesProps<Value extends string> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly content: ReactNode }[];
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
  readonly className?: string;
}

/** Radio buttons that look like tabs. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { label, options, value: chosen, onChange, className = '' } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={`flex flex-wrap sm:gap-1 ${className}`}>
      {options.map(({ value, content }) => (
        <label
          key={value}
          className="button button-quiet relative min-h-9 gap-1 px-1.5 outline-accent max-sm:text-xs has-checked:bg-accent-soft has-checked:text-accent has-checked:underline has-checked:decoration-2 has-checked:underline-offset-6 has-focus-visible:outline-2 xl:px-3"
        >
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChange(value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {content}
        </label>
      ))}
    </div>
  );
}
