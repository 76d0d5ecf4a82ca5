import type { VNode } from "preact";

import type { Bar } from "./engine";

export function Bars({ bars }: { bars: Bar[] }): VNode | null {
  if (bars.length === 0) return null;
  return (
    <dl class="bars">
      {bars.map(({ label, text, share }) => (
        <div key={label} style={{ "--share": `${100 * share}%` }}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
