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
  /** With the results of one week's matches, if a week is given. */
  review: about<number | null, Types.Review>(wasm.review),
  ruleFields: about<void, Types.RuleField[]>(wasm.rule_fields),
  nextWeek: about<void, Types.WrittenWeek>(wasm.next_week),
  freshLineup: about<Types.LineupRequest, Types.WrittenLineUp>(wasm.fresh_lineup),
  findBowlers: about<Types.BowlerSearch, Types.FoundBowlers>(wasm.find_bowlers),
  sheet: about<number, Types.Report>(wasm.sheet),
  sheetFile: about<Types.SheetFileRequest, Types.TextFile>(wasm.sheet_file),
  working: about<Types.WorkingRequest, Types.Working>(wasm.working),
  exportFiles: about<void, Types.Exported>(wasm.export_files),
};
