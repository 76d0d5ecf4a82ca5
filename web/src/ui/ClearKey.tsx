import type { VNode } from "preact";

interface Props {
  isBlank: boolean;
  onClear: () => void;
  onExample: () => void;
}

/** Clears a screen, or fills a blank one with an example. */
export function ClearKey({ isBlank, onClear, onExample }: Props): VNode {
  return (
    <button class="clear" onClick={isBlank ? onExample : onClear}>
      {isBlank ? "Example" : "Clear"}
    </button>
  );
}
