import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";

import { say } from "./Toast";
import { sentence } from "./sentence";
import { TAKES_QUICK_TAPS } from "./taps";

/** Notation must reach the engine as it was typed. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
} as const;

interface KeyProps {
  /** Without it the key is dimmed. It stays focusable, so that the focus is never lost. */
  onPress: (() => void) | null | undefined | false;
  /** What a tap says while the key is dimmed. */
  whyNot: string | null;
  label?: string;
  class?: string;
  /** For a key that stays down. */
  isOn?: boolean;
  children: ComponentChildren;
}

export function Key({ onPress, whyNot, label, isOn, children, ...rest }: KeyProps): VNode {
  const explain = (): void => say(sentence(whyNot ?? "that is not possible now"));
  return (
    <button
      {...rest}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={!onPress}
      onClick={onPress || explain}
    >
      {children}
    </button>
  );
}

interface ToggleProps {
  on: boolean;
  onChange: (on: boolean) => void;
  title?: string;
  children: ComponentChildren;
}

export function Toggle({ on, onChange, title, children }: ToggleProps): VNode {
  return (
    <button type="button" aria-pressed={on} title={title} onClick={() => onChange(!on)}>
      {children}
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  showsLabel?: boolean;
  /** Each value with its text, and its spoken name if that differs. */
  options: readonly (readonly [T, string, string?])[];
  value: T;
  onChange: (value: T) => void;
}

export function Choice<T extends string>(props: ChoiceProps<T>): VNode {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={props.label}>
      {props.showsLabel && <span aria-hidden="true">{props.label}</span>}
      <div>
        {props.options.map(([value, text, spoken]) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              aria-label={spoken}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

type TextField = HTMLInputElement | HTMLTextAreaElement;
type TextEvent = { currentTarget: TextField };

export function isAllSelected({ selectionStart, selectionEnd, value }: TextField): boolean {
  return selectionStart === 0 && selectionEnd === value.length;
}

/** The handlers of a text field that tell an edit from a new text typed or pasted over the old. */
export function useTyping(
  onChange: FieldProps["onChange"],
): Record<"onBeforeInput" | "onInput", (event: TextEvent) => void> {
  const replacesAll = useRef(false);
  return {
    onBeforeInput: ({ currentTarget }) => {
      replacesAll.current = isAllSelected(currentTarget);
    },
    onInput: ({ currentTarget }) => onChange(currentTarget.value, replacesAll.current),
  };
}

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string, replacesAll: boolean) => void;
  children?: ComponentChildren;
}

export function NotationField({
  label,
  value,
  placeholder,
  onChange,
  children,
}: FieldProps): VNode {
  const typing = useTyping(onChange);
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input {...VERBATIM} class="notation" value={value} placeholder={placeholder} {...typing} />
      </label>
      {children}
    </div>
  );
}

interface CounterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** A count, kept as text in which zero is empty. */
export function Counter({ label, value, onChange }: CounterProps): VNode {
  const count = Number(value);
  const add = (step: number): void => onChange(String(count + step || ""));
  return (
    <div class="counter" role="group" aria-label={label} {...TAKES_QUICK_TAPS}>
      <span>{label}</span>
      <Key
        label={`Fewer ${label.toLowerCase()}`}
        onPress={count > 0 && (() => add(-1))}
        whyNot="there are none"
      >
        −
      </Key>
      <output>{count}</output>
      <button aria-label={`More ${label.toLowerCase()}`} onClick={() => add(1)}>
        +
      </button>
    </div>
  );
}
