// The league's own WebAssembly module, behind typed calls. A league goes to it as its stored text.

import * as wasm from "../generated/league-engine";
import type * as Types from "../generated/league-engine";
import { causeOf } from "../link";

export type * from "../generated/league-engine";
export { default as startEngine } from "../generated/league-engine";

function question<Q, A>(ask: (league: string, request: string) => string) {
  return (league: string, request: Q): A =>
    JSON.parse(ask(league, JSON.stringify(request ?? null))) as A;
}

/** The answer, or why the engine has none. */
export function orCause<A extends object>(ask: () => A): A | string {
  try {
    return ask();
  } catch (error) {
    return causeOf(error);
  }
}

/** Each throws if the league's text can't be read. */
export const engine = {
  blank: wasm.blank,
  example: wasm.example,
  /** With the results of one week's matches, if a week is given. */
  review: question<number | null, Types.Review>(wasm.review),
  ruleFields: question<void, Types.RuleField[]>(wasm.rule_fields),
  nextWeek: question<void, Types.Week>(wasm.next_week),
  freshLineup: question<Types.LineupRequest, Types.Lineup>(wasm.fresh_lineup),
  sheet: question<number, Types.Sheet>(wasm.sheet),
  sheetFile: question<Types.SheetFileRequest, Types.TextFile>(wasm.sheet_file),
  working: question<Types.WorkingRequest, Types.Working>(wasm.working),
  exportFiles: question<void, Types.Exported>(wasm.export_files),
};
