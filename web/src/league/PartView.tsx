import type { VNode } from "preact";

import { Section } from "../ui/Document";
import type { Part } from "./engine";

/** Side by side, where there is room. */
export function Sections({ sections }: Pick<Part, "sections">): VNode {
  return (
    <div class="parts">
      {sections.map((section, at) => (
        <div key={at} class="panel">
          <Section section={section} />
        </div>
      ))}
    </div>
  );
}

/** A part of a sheet. */
export function PartView({ part: { id, heading, sections, remark } }: { part: Part }): VNode {
  return (
    <section class="stack close part" data-part={id} aria-label={heading}>
      <div class="title">
        <h3>{heading}</h3>
      </div>
      <Sections sections={sections} />
      {remark && <p class="hint">{remark}</p>}
    </section>
  );
}
