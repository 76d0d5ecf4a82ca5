// The table's part of the mahjong WebAssembly module, behind typed calls.

import * as wasm from "../generated/mahjong";
import type * as Types from "../generated/mahjong";
import { question } from "../question";

export type * from "../generated/mahjong";
export { default as startEngine } from "../generated/mahjong";

export const tableEngine = {
  table: question<Types.TableRequest, Types.TableView>(wasm.table),
  working: question<Types.StoredGame, Types.Document>(wasm.table_working),
  draft: question<Types.DraftRequest, Types.DraftView>(wasm.draft),
  ruling: question<Types.RulingRequest, Types.RulingView>(wasm.ruling),
  adjust: question<Types.AdjustRequest, Types.Adjusted>(wasm.adjust),
  night: question<Types.StoredGame[], Types.NightView>(wasm.night),
};
