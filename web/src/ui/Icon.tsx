import type { VNode } from "preact";

/** `path` is its strokes, on a grid of 24 by 24. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="strokes" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
