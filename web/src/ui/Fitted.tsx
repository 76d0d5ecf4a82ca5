// A table that is too wide for its place is laid out another way, so that no figure is out of sight.
// CSS can't ask whether something fits, so each way is tried in turn.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Plain columns; a row's name on a line above its figures; or cells that wrap like words. */
const LAYOUTS = ["columns", "two-lines", "flowing"] as const;

const waiting = new Set<HTMLElement>();

/** All are changed and then all are measured, since each measuring lays out the page. */
function fitWaiting(): void {
  const boxes = [...waiting];
  waiting.clear();
  // A page that was shorter for a moment would lose its place.
  const heights = boxes.map((box) => box.offsetHeight);
  boxes.forEach((box, at) => (box.style.minHeight = `${heights[at]}px`));
  let tooWide = boxes;
  for (const layout of LAYOUTS) {
    for (const box of tooWide) box.dataset.layout = layout;
    tooWide = tooWide.filter((box) => box.scrollWidth > box.clientWidth);
  }
  for (const box of boxes) box.style.minHeight = "";
}

function fitSoon(box: HTMLElement): void {
  if (waiting.size === 0) queueMicrotask(fitWaiting);
  waiting.add(box);
}

let fittedWidth = innerWidth;
addEventListener("resize", () => {
  // A phone's keyboard and address bar change only the height.
  if (innerWidth !== fittedWidth)
    document.querySelectorAll<HTMLElement>(".fitted").forEach(fitSoon);
  fittedWidth = innerWidth;
});

export function Fitted({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fitSoon(box.current!));
  return (
    <div class="fitted" ref={box}>
      {children}
    </div>
  );
}
