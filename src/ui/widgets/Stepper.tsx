import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from './Button';
import { useAsked } from './useAsked';

interface StepperProps {
  /** What is counted, as in "replicas of web". */
  label: string;
  value: number;
  /** Drawn before the number, and not read out. */
  prefix?: string;
  min?: number;
  max?: number;
  /** How many decimals are kept. A typed number becomes the nearest that is allowed. */
  decimals?: number;
  /** Until the promise settles the stepper shows the new value, so that quick clicks add up. */
  onChange: (value: number, previous: number) => Promise<unknown> | void;
}

export function Stepper({
  label,
  value,
  prefix,
  min = 0,
  max = Infinity,
  decimals = 0,
  onChange,
}: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [shown, ask] = useAsked(value, onChange);

  function change(wanted: number): void {
    const allowed = Math.max(min, Math.min(max, Number(wanted.toFixed(decimals))));
    setTyped(null);
    if (Number.isFinite(allowed) && allowed !== shown) ask(allowed);
  }

  function commitTyped(): void {
    if (typed !== null) change(typed.trim() === '' ? shown : Number(typed));
  }

  return (
    <span className="stepper">
      <Button
        small
        className="icon-only"
        data-repeats
        aria-label={`Fewer ${label}`}
        disabled={shown <= min}
        onClick={() => change(shown - 1)}
      >
        −
      </Button>
      {prefix && <span aria-hidden="true">{prefix}</span>}
      <input
        type="number"
        step={10 ** -decimals}
        data-committed={typed === null || undefined}
        aria-label={`Number of ${label}`}
        value={typed ?? shown}
        style={{ '--digits': String(typed ?? shown).length || 1 } as CSSProperties}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commitTyped}
        onKeyDown={(event) => {
          if (event.key === 'Enter') commitTyped();
          if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
          event.preventDefault();
          change(shown + (event.key === 'ArrowUp' ? 1 : -1));
        }}
      />
      <Button
        small
        className="icon-only"
        data-repeats
        aria-label={`More ${label}`}
        disabled={shown >= max}
        onClick={() => change(shown + 1)}
      >
        +
      </Button>
    </span>
  );
}
