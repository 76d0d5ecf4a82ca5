// Histories on the device. Each lies beside the key that it is about, so damage to it costs no data.

import * as v from "valibot";

import { type History, type Step, type Undoable, startedAt, undoable } from "./history";
import { device } from "./storage";

const FORMAT = 1;
/** Longer steps would crowd out the games, so they last only until the page is closed. */
const LONGEST_STORED = 100_000;
/** A longer text is not stored a second time: its history knows it by a fingerprint. */
const LONGEST_REPEATED = 10_000;

const steps = v.array(
  v.object({ what: v.string(), at: v.number(), cut: v.number(), put: v.string() }),
);
const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), text: v.string(), past: steps, future: steps }),
);

const tooLong = new Map<string, History>();

let printed = { text: "", print: "" };

/** The text itself, or for a long one its length and its FNV-1a hash. */
function fingerprint(text: string): string {
  if (text.length <= LONGEST_REPEATED) return text;
  if (printed.text !== text) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    printed = { text, print: `${text.length} characters, hash ${hash >>> 0}` };
  }
  return printed.print;
}

/** As many of the last steps as may be stored. */
function lastThatFit(steps: Step[]): Step[] {
  let room = LONGEST_STORED / 2;
  return steps.slice(steps.findLastIndex(({ put }) => (room -= put.length) < 0) + 1);
}

export function historyKey(key: string): string {
  return `history:${key}`;
}

/** The history of `key`, unless it leads to another text than the one that is there now. */
export function recallHistory(key: string, text: string, store = device): History {
  const whole = tooLong.get(key);
  if (whole?.text === text) return whole;
  const { success, output } = v.safeParse(STORED, store.recall(historyKey(key)));
  const fits = success && (output.text === text || output.text === fingerprint(text));
  return fits ? { ...output, text } : startedAt(text);
}

export function rememberHistory(key: string, history: History, store = device): void {
  const text = fingerprint(history.text);
  const past = lastThatFit(history.past);
  const future = lastThatFit(history.future);
  const isWhole = past.length === history.past.length && future.length === history.future.length;
  if (isWhole) tooLong.delete(key);
  else tooLong.set(key, history);
  store.remember(historyKey(key), JSON.stringify({ format: FORMAT, text, past, future }));
}

/** The text under `key`, whose every change is stored and can be undone. */
export function kept(key: string, store = device): Undoable {
  return undoable(recallHistory(key, store.recall(key) ?? "", store), (history) => {
    store.remember(key, history.text);
    rememberHistory(key, history, store);
  });
}
