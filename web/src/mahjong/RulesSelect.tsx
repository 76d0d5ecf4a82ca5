import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  /** Its spoken name, unless it stands in a label. */
  label?: string;
  value: string;
  onChoose: (value: string) => void;
  children: ComponentChildren;
}

/**
 * A list whose choices have consequences. Keys only move through it, where a browser would choose
 * each option that they pass. Enter or leaving it chooses, and Escape goes back.
 */
export function RulesSelect({ label, value, onChoose, children }: Props): VNode {
  const [reached, setReached] = useState<{ option: string; isPassing: boolean }>();
  const passing = reached?.isPassing ? reached.option : null;
  const isByKey = useRef(false);
  const choose = (option: string): void => {
    // A new state puts the list back to `value`, even if the choice leaves that as it was.
    setReached({ option, isPassing: false });
    if (option !== value) onChoose(option);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") {
      // The change that a key makes comes in the same task.
      isByKey.current = true;
      setTimeout(() => (isByKey.current = false));
    } else if (passing !== null) {
      event.preventDefault();
      choose(event.key === "Enter" ? passing : value);
    }
  };
  return (
    <>
      <select
        aria-label={label}
        value={passing ?? value}
        onKeyDown={press}
        onBlur={() => passing !== null && choose(passing)}
        onChange={({ currentTarget: { value: option } }) =>
          isByKey.current ? setReached({ option, isPassing: true }) : choose(option)
        }
      >
        {children}
      </select>
      {passing !== null && passing !== value && <small aria-hidden="true">Enter applies it</small>}
    </>
  );
}
