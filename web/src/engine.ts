// The first screen's WebAssembly module, behind typed calls. Its types are those of every screen.

import * as wasm from "./generated/bowling";
import type * as Types from "./generated/bowling";
import { constant, question } from "./question";

export type * from "./generated/bowling";
export { default as startEngine } from "./generated/bowling";
export { type Reply, sure } from "./question";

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
};
