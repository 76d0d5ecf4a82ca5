// The screens that are a handful of text fields, with the names and defaults that links use.

import * as v from "valibot";

import type { Deed, Undoing } from "./keeping/history";
import { type Fields, checked, fieldsOf, writeLink } from "./link";

export const TYPING: Deed = { what: "typing", merges: true };
export const CLEARING: Deed = { what: "Clear" };
export const EXAMPLE_SHOWN: Deed = { what: "the example" };

const text = v.optional(v.string(), "");
const ticked = v.optional(v.picklist(["", "1"]), "");
const count = v.optional(v.pipe(v.string(), v.regex(/^\d{0,9}$/)), "");

const SCHEMAS = {
  shelf: v.strictObject({
    commands: text,
    counted: ticked,
    idle: v.optional(v.picklist(["use", "keep"]), "use"),
    step: count,
  }),
  mahjong: v.strictObject({
    hand: text,
    suit: v.optional(v.picklist(["m", "p", "s"]), "p"),
  }),
  riichi: v.strictObject({
    hand: text,
    dora: text,
    ura: text,
    seen: text,
    river: text,
    against: text,
    passed: text,
    against2: text,
    passed2: text,
    against3: text,
    passed3: text,
    tsumo: ticked,
    seat: v.optional(v.string(), "south"),
    round: v.optional(v.string(), "east"),
    flags: text,
    honba: count,
    sticks: count,
    kita: count,
    pao: ticked,
    draws: v.optional(v.pipe(v.string(), v.regex(/^\d{1,2}$/)), "12"),
    rules: v.optional(v.string(), "tenhou"),
    house: text,
  }),
  table: v.strictObject({
    east: text,
    south: text,
    west: text,
    north: text,
    rules: v.optional(v.string(), "tenhou"),
    house: text,
    hands: text,
    riichi: v.optional(v.pipe(v.string(), v.regex(/^1?2?3?4?$/)), ""),
    /** When the first hand ended, in milliseconds since 1970. */
    played: v.optional(v.pipe(v.string(), v.regex(/^\d{0,13}$/)), ""),
  }),
};

export type FormTab = keyof typeof SCHEMAS;
export type Forms = { [T in FormTab]: v.InferOutput<(typeof SCHEMAS)[T]> };

export interface FormProps<T extends FormTab> {
  form: Forms[T];
  /** The same as `form`, unless that came from a link. */
  ownForm: Forms[T];
  change: (changes: Partial<Forms[T]>, deed: Deed) => void;
  undoing: Undoing;
  /** Leaves what a link brought. */
  showOwn: () => void;
}

/** Throws if a field is unknown, repeated or out of its range. */
export function readForm<T extends FormTab>(tab: T, fields: Fields): Forms[T] {
  const named = Object.fromEntries(fields);
  if (Object.keys(named).length < fields.length) throw new Error("it gives a part twice");
  return checked(SCHEMAS[tab], named) as Forms[T];
}

export function formLink<T extends FormTab>(tab: T, form: Forms[T]): string {
  const defaults: Record<string, string> = readForm(tab, []);
  const fields = Object.entries<string>(form);
  return writeLink(
    tab,
    fields.filter(([name, value]) => value !== defaults[name]),
  );
}

/** The screen that was stored as `link`, or a blank one if there is none that can be read. */
export function formAt<T extends FormTab>(tab: T, link: string): Forms[T] {
  try {
    return readForm(tab, fieldsOf(tab, link) ?? []);
  } catch {
    return readForm(tab, []);
  }
}
