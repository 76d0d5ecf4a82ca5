import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useWindowEvent } from "./hooks";

const SHOWN_MS = 3500;

declare global {
  interface WindowEventMap {
    said: CustomEvent<string>;
  }
}

/** Shows a few words for a moment, over the page, so that they move nothing. */
export function say(words: string): void {
  dispatchEvent(new CustomEvent("said", { detail: words }));
}

export function Toast(): VNode {
  const [said, setSaid] = useState<CustomEvent<string>>();
  useWindowEvent("said", setSaid);
  useEffect(() => {
    const timer = setTimeout(() => setSaid(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <p class="toast" role="status">
      {said && <span>{said.detail}</span>}
    </p>
  );
}
