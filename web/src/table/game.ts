// A game's fields, as the engine and the controls need them.

import type { Forms } from "../forms";
import type { EnteredTiles, EnteredWin, Entry, StepView, StoredGame } from "./engine";

export type Form = Forms["table"];

/** The fields of the names, by each player's first seat. */
export const SEATS = ["east", "south", "west", "north"] as const;

export const NO_TILES: EnteredTiles = { hand: "", dora: "", ura: "", flags: [], kita: 0 };

/** The stored lines, with the rulings among them. */
export function handsOf(form: Form): string[] {
  return form.hands.split(/[\r\n]/).filter((line) => line.trim());
}

export function isHand(step: StepView): boolean {
  return step.scores.length > 0;
}

export function written(hands: string[]): string {
  return hands.join("\n");
}

export function riichiOf(form: Form): number[] {
  return [...form.riichi].map((number) => Number(number) - 1);
}

export function writtenRiichi(seats: number[]): string {
  return seats.map((seat) => seat + 1).join("");
}

export function storedGame(form: Form, hands = handsOf(form)): StoredGame {
  const { east, south, west, north, rules, house } = form;
  return { names: [east, south, west, north], rules, house_rules: house, hands };
}

export function toggled<T>(items: T[], item: T, isIn: boolean): T[] {
  const others = items.filter((other) => other !== item);
  return isIn ? [...others, item].sort() : others;
}

export function newWin(winner: number | null): EnteredWin {
  return { winner, size: null, called: null, tiles: null, liable: null };
}

/** A win by `winner`, or without one a draw. */
export function newEntry(winner: number | null, riichi: number[]): Entry {
  return {
    kind: winner === null ? "draw" : "win",
    riichi,
    tsumo: false,
    discarder: null,
    wins: [newWin(winner)],
    ready: riichi,
    nagashi: [],
    offender: winner,
  };
}

/** A riichi hand is ready, so each riichi that is added or taken back changes that too. */
export function withRiichi(entry: Entry, riichi: number[]): Entry {
  const ready = entry.ready.filter((seat) => !entry.riichi.includes(seat));
  return { ...entry, riichi, ready: [...new Set([...ready, ...riichi])].sort() };
}

/** The engine's words without the backticks around names, where they can't be drawn as code. */
export function plainly(message: string): string {
  return message.replaceAll("`", "");
}

export function withMinus(points: number): string {
  return String(points).replace("-", "−");
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : withMinus(points);
}
