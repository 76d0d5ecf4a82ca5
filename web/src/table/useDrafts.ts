// Hands that were begun and not saved. They outlast their dialog, so closing that loses nothing.

import { useState } from "preact/hooks";

import type { Editing } from "./HandDialog";
import { type Form, handsOf, toggled, withRiichi } from "./game";

interface Draft {
  /** What was tapped to begin it. */
  key: string;
  editing: Editing;
  /** Who was in riichi on the table when it was last open. */
  riichi: number[];
}

interface Drafts {
  /** The one that was open last. */
  editing: Editing | null;
  /** Resumes the draft of `key`, or else begins with `fresh`. */
  open: (key: string, fresh: Editing) => void;
  edit: (editing: Editing) => void;
  clear: () => void;
}

/** What has been declared or taken back on the table meanwhile counts in a draft of this hand. */
function caughtUp({ editing, riichi: before }: Draft, riichi: number[]): Editing {
  const changed = [...before, ...riichi].filter(
    (seat) => before.includes(seat) !== riichi.includes(seat),
  );
  const declared = changed.reduce(
    (seats, seat) => toggled(seats, seat, riichi.includes(seat)),
    editing.entry.riichi,
  );
  return { ...editing, entry: withRiichi(editing.entry, declared) };
}

export function useDrafts(form: Form, riichi: number[]): Drafts {
  const { hands } = form;
  const [kept, setKept] = useState<{ hands: string; drafts: Draft[] }>();
  // Another window, or Undo, may have changed the hands that they were about.
  const drafts = kept?.hands === hands ? kept.drafts : [];
  const put = (key: string, editing: Editing): void => {
    const others = drafts.filter((draft) => draft.key !== key);
    setKept({ hands, drafts: [{ key, editing, riichi }, ...others] });
  };
  return {
    editing: drafts[0]?.editing ?? null,
    open: (key, fresh) => {
      const begun = drafts.find((draft) => draft.key === key);
      if (!begun) put(key, fresh);
      else put(key, fresh.at === handsOf(form).length ? caughtUp(begun, riichi) : begun.editing);
    },
    edit: (editing) => put(drafts[0]!.key, editing),
    clear: () => setKept(undefined),
  };
}
