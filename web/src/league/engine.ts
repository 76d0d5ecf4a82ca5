// The league's own WebAssembly module, behind typed calls. A league goes to it as its stored text.

import * as wasm from "../generated/league";
import type * as Types from "../generated/league";
import { causeOf } from "../link";
import { type Ask, constant, question, sure } from "../question";

export type * from "../generated/league";
export { default as startEngine } from "../generated/league";

/** A question about a league. It throws if the league's text can't be read. */
function about<Q, A>(ask: Ask): (league: string, request: Q) => A {
  return (league, request) => sure(question<[string, Q], A>(ask)([league, request]));
}

/** The answer, or why the engine has none. */
export function orCause<A extends object>(ask: () => A): A | string {
  try {
    return ask();
  } catch (error) {
    return causeOf(error);
  }
}

export const engine = {
  blank: constant<string>(wasm.blank),
  example: constant<string>(wasm.example),
  adjustmentFields: constant<Types.AdjustmentField[]>(wasm.adjustment_fields),
  editable: about<void, Types.Ledger>(wasm.editable),
  review: about<Types.ReviewRequest, Types.Review>(wasm.review),
  ruleFields: about<void, Types.RuleField[]>(wasm.rule_fields),
  nextWeek: about<void, Types.WrittenWeek>(wasm.next_week),
  withMatch: about<Types.MatchRequest, Types.WrittenWeek>(wasm.with_match),
  findBowlers: about<Types.BowlerSearch, Types.FoundBowlers>(wasm.find_bowlers),
  sheet: about<Types.SheetRequest, Types.Report>(wasm.sheet),
  sheetFile: about<[Types.SheetRequest, Types.SheetFormat], Types.SheetFile>(wasm.sheet_file),
  nextSeason: about<number, string>(wasm.next_season),
  working: about<Types.WorkingRequest, Types.Working>(wasm.working),
  exportFiles: about<void, Types.Exported>(wasm.export_files),
};
