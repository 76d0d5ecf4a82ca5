// The riichi screen's lists of tiles beside the hand, each of which is a field of its form.

import type { Forms } from "../forms";
import type { RiichiView, Tap, Target } from "./engine";

type Form = Forms["riichi"];

/** The fields of each opponent who may be in riichi. */
export const OPPONENTS = [
  { against: "against", passed: "passed", name: "First" },
  { against: "against2", passed: "passed2", name: "Second" },
  { against: "against3", passed: "passed3", name: "Third" },
] as const;

export interface List {
  field: keyof Form;
  label: string;
  /** Where a tap must go to add to it. */
  target: Target;
  opponent?: number;
  taps: (view: RiichiView) => Tap[];
}

const OWN_LISTS = [
  ["river", "Own discards"],
  ["dora", "Dora indicators"],
  ["ura", "Ura indicators"],
  ["seen", "Other tiles seen"],
] as const;

export const LISTS: List[] = [
  ...OWN_LISTS.map(([name, label]): List => {
    return { field: name, label, target: name, taps: (view) => view[name] };
  }),
  ...OPPONENTS.flatMap((fields, opponent) =>
    (["against", "passed"] as const).map((target): List => {
      const riichi = opponent === 0 ? "riichi" : `${fields.name.toLowerCase()} riichi`;
      const label = target === "against" ? `River up to ${riichi}` : `Passed since ${riichi}`;
      const taps = (view: RiichiView): Tap[] => view.opponents[opponent]![target];
      return { field: fields[target], label, target, opponent, taps };
    }),
  ),
];

/** The fields that hold a request's list of `against` or of `passed`. */
export function opponentFields(list: "against" | "passed", texts: string[]): Partial<Form> {
  return Object.fromEntries(texts.map((text, at) => [OPPONENTS[at]![list], text]));
}
