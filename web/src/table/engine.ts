// The table's own WebAssembly module, behind typed calls.

import { question } from "../engine";
import * as wasm from "../generated/table-engine";
import type * as Types from "../generated/table-engine";

export type * from "../generated/table-engine";
export { default as startEngine } from "../generated/table-engine";

export const tableEngine = {
  table: question<Types.TableRequest, Types.TableView>(wasm.table),
  working: question<Types.StoredGame, Types.Document>(wasm.working),
  draft: question<Types.DraftRequest, Types.DraftView>(wasm.draft),
  night: question<Types.StoredGame[], Types.NightView>(wasm.night),
};
