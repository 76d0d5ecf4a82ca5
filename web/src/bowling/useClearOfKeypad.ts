// The keypad lies over the foot of the sheet, and its height changes with the text's size, the pin
// deck and any warning.

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Tells the sheet how much the `keypad` covers, and scrolls the bowler who is up clear of it. */
export function useClearOfKeypad(keypad: RefObject<HTMLElement | null>, turn: unknown[]): void {
  useEffect(() => {
    const panel = keypad.current!;
    const screen = panel.parentElement!;
    // It reports at once, and then at each change.
    const observer = new ResizeObserver(() => {
      screen.style.setProperty("--keypad-height", `${panel.offsetHeight}px`);
      const line = screen.querySelector(".line.up");
      line?.scrollIntoView({ block: "nearest" });
      // Where the whole line can't fit, the frame being bowled matters most.
      line?.querySelector(".frame:has(.next)")?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, turn);
}
