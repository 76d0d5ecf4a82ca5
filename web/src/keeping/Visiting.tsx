import type { VNode } from "preact";

/** The banner over what a link brought. */
export function Visiting({ onLeave, onKeep }: { onLeave: () => void; onKeep: () => void }): VNode {
  return (
    <div class="notice visit" role="group" aria-label="From a link">
      <p>From a link</p>
      <button onClick={onLeave}>Back to mine</button>
      <button onClick={onKeep}>Keep as mine</button>
    </div>
  );
}
