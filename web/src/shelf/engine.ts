// The shelf's WebAssembly module, behind typed calls.

import * as wasm from "../generated/shelf";
import type * as Types from "../generated/shelf";
import { question } from "../question";

export type * from "../generated/shelf";
export { default as startEngine } from "../generated/shelf";

export const engine = {
  shelf: question<Types.ShelfRequest, Types.ShelfView>(wasm.shelf),
  editShelf: question<Types.ShelfEdit, string>(wasm.edit_shelf),
  startsWithCount: question<string, boolean | null>(wasm.starts_with_count),
};
