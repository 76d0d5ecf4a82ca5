// The engine's review of a league, which says what the last step of Undo did to its results.

import { useMemo, useRef } from "preact/hooks";

import { editing } from "./editing";
import type { Edit } from "./edits";
import { type KnownResults, type Review, engine, orCause } from "./engine";
import { leagues } from "./saved";

interface Memory {
  text: string;
  /** The results before the step that led to `text`, and those after it. */
  before: KnownResults | null;
  after: KnownResults | null;
  /** Whether the edit under way only adds to that step, as a score's second digit does. */
  continues: boolean;
}

/** The review is a cause if the league can't be read. */
export function useReview(id: string, text: string, week: number | null): [Review | string, Edit] {
  const { current: memory } = useRef<Memory>({ text, before: null, after: null, continues: false });
  const edit = useMemo<Edit>(
    () => (change, deed) => {
      const { undo, redo } = leagues.undoable(id);
      memory.continues = deed.merges === true && undo?.what === deed.what && !redo;
      editing(id)(change, deed);
    },
    [id],
  );
  const review = useMemo(() => {
    const hasStepped = text !== memory.text && !memory.continues;
    const before = hasStepped || !memory.before ? memory.after : memory.before;
    const review = orCause(() => engine.review(text, { week, before }));
    const after = typeof review === "string" ? null : review.results;
    Object.assign(memory, { text, before, after, continues: false });
    return review;
  }, [text, week]);
  return [review, edit];
}
