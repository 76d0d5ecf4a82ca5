// The rule crates, behind typed calls.

import * as wasm from "./generated/engine";
import type * as Types from "./generated/engine";

export type * from "./generated/engine";
export { default as startEngine } from "./generated/engine";

export type Reply<T> = { value: T; fault?: never } | { value?: never; fault: Types.Fault };

/** JSON can't carry half of a surrogate pair to Rust. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export function question<Q, A>(ask: (request: string) => string): (request: Q) => Reply<A> {
  return (request) => JSON.parse(ask(JSON.stringify(request, wellFormed))) as Reply<A>;
}

/** An answer that never changes, asked for when it is first needed. */
function constant<A>(ask: (request: string) => string): () => A {
  let answer: A | undefined;
  return () => (answer ??= sure(question<null, A>(ask)(null)));
}

export const engine = {
  variants: constant<Types.Variant[]>(wasm.variants),
  scoreboard: question<Types.ScoreboardRequest, Types.ScoreboardView>(wasm.scoreboard),
  scoreLine: question<Types.Played, Types.ScoreLine>(wasm.score_line),
  arithmetic: question<Types.Played, Types.Block>(wasm.arithmetic),
  knock: question<Types.Deck, Types.Knocked>(wasm.knock),
  correct: question<Types.Correction, Types.Corrected>(wasm.correct),
  readGame: question<Types.WrittenGame, Types.Throw[]>(wasm.read_game),
  exportGames: question<Types.Export, string>(wasm.export_games),
  statistics: question<Types.Export, Types.BowlerStatistics[]>(wasm.statistics),
  startsWithCount: question<string, boolean | null>(wasm.starts_with_count),
  shelf: question<Types.ShelfRequest, Types.ShelfView>(wasm.shelf),
  editShelf: question<Types.ShelfEdit, string>(wasm.edit_shelf),
  oneSuit: question<Types.OneSuitRequest, Types.OneSuitView>(wasm.one_suit),
  riichi: question<Types.RiichiRequest, Types.RiichiView>(wasm.riichi),
  ruleSwitches: question<string, Types.Switch[]>(wasm.rule_switches),
  riichiChoices: constant<Types.RiichiChoices>(wasm.riichi_choices),
};

/** The answer to a request that is known to be good, or whose caller catches the error. */
export function sure<T>(reply: Reply<T>): T {
  if (reply.fault) throw new Error(reply.fault.message);
  return reply.value;
}
