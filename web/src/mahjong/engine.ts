// The mahjong WebAssembly module, behind typed calls.

import * as wasm from "../generated/mahjong";
import type * as Types from "../generated/mahjong";
import { constant, question } from "../question";

export type * from "../generated/mahjong";
export { default as startEngine } from "../generated/mahjong";

/** The fields that a discard changes. */
export interface Thrown {
  hand: string;
  river: string;
  passed: string[];
}

export const engine = {
  oneSuit: question<Types.OneSuitRequest, Types.OneSuitView>(wasm.one_suit),
  riichi: question<Types.RiichiRequest, Types.RiichiView>(wasm.riichi),
  /** It may take a second on a phone, so only a worker asks it. */
  forecast: question<Types.RiichiRequest, Types.Forecast>(wasm.forecast),
  ruleSwitches: question<string, Types.Switch[]>(wasm.rule_switches),
  riichiChoices: constant<Types.RiichiChoices>(wasm.riichi_choices),
};
