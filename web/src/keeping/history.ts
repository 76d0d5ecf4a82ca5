// Undo and Redo for anything that can be written as text, such as a screen's link or a rules file.
// A step holds only the part of the text that it changes, so a history is small enough to store.

const MOST_STEPS = 60;

/** Leads from one text to another: `cut` characters from `at` give way to `put`. */
export interface Step {
  /** The user's deed, as it reads after "Undo". */
  what: string;
  at: number;
  cut: number;
  put: string;
}

/** The last step of each list leads from `text`. */
export interface History {
  text: string;
  past: Step[];
  future: Step[];
}

export interface Deed {
  what: string;
  /** A run of these is one step, as the letters of a typed word are. */
  merges?: boolean;
}

export const RESTORING: Deed = { what: "restoring the backup" };

export interface Move {
  what: string;
  make: () => void;
}

export interface Undoing {
  undo: Move | null;
  redo: Move | null;
}

/** A text with its history, wherever the two are kept. */
export interface Undoable extends Undoing {
  text: string;
  change: (text: string, deed: Deed) => void;
}

export function startedAt(text: string): History {
  return { text, past: [], future: [] };
}

/** How far two texts agree, up to `most`. A long text is too slow to compare a letter at a time. */
function agreement(most: number, agreeOn: (start: number, end: number) => boolean): number {
  let length = 0;
  for (const stride of [4096, 64, 1]) {
    while (length + stride <= most && agreeOn(length, length + stride)) length += stride;
  }
  return length;
}

export function stepBetween(from: string, to: string, what: string): Step {
  const shorter = Math.min(from.length, to.length);
  const start = agreement(shorter, (start, end) => from.slice(start, end) === to.slice(start, end));
  const end = agreement(
    shorter - start,
    (near, far) => from.slice(-far, from.length - near) === to.slice(-far, to.length - near),
  );
  return { what, at: start, cut: from.length - start - end, put: to.slice(start, to.length - end) };
}

function after(text: string, { at, cut, put }: Step): string {
  return text.slice(0, at) + put + text.slice(at + cut);
}

/** Takes the last of `steps`, and adds the way back to `returns`. */
function travel(text: string, steps: Step[], returns: Step[]): [string, Step[], Step[]] {
  const step = steps.at(-1)!;
  const reached = after(text, step);
  return [reached, steps.slice(0, -1), [...returns, stepBetween(reached, text, step.what)]];
}

function undone(history: History): History {
  const [text, past, future] = travel(history.text, history.past, history.future);
  return { text, past, future };
}

function redone(history: History): History {
  const [text, future, past] = travel(history.text, history.future, history.past);
  return { text, past, future };
}

export function changed(history: History, text: string, { what, merges }: Deed): History {
  if (text === history.text) return history;
  const continues = merges && history.future.length === 0 && history.past.at(-1)?.what === what;
  const before = continues ? undone(history) : history;
  const past = [...before.past, stepBetween(text, before.text, what)];
  return { text, past: past.slice(-MOST_STEPS), future: [] };
}

export function undoable(history: History, keep: (history: History) => void): Undoable {
  const move = (step: Step | undefined, go: (history: History) => History): Move | null =>
    step ? { what: step.what, make: () => keep(go(history)) } : null;
  return {
    text: history.text,
    change: (text, deed) => keep(changed(history, text, deed)),
    undo: move(history.past.at(-1), undone),
    redo: move(history.future.at(-1), redone),
  };
}
