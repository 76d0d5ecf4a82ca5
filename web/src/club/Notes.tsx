import type { VNode } from "preact";

/** Remarks of the engine, which quotes text in backticks. */
export function Notes({ notes }: { notes: string[] }): VNode {
  return (
    <div class="told" aria-live="polite">
      {notes.map((note) => (
        <p key={note}>{note.replace(/`(.*?)`/g, "“$1”")}</p>
      ))}
    </div>
  );
}
