// The club's own WebAssembly module, behind typed calls. A club goes to it as its stored text.

import * as wasm from "../generated/club";
import type * as Types from "../generated/club";
import { type Ask, type Reply, constant, question } from "../question";

export type * from "../generated/club";
export { default as startEngine } from "../generated/club";

function about<Q, A>(ask: Ask): (club: string, request: Q) => Reply<A> {
  return (club, request) => question<[string, Q], A>(ask)([club, request]);
}

export const engine = {
  blank: constant<string>(wasm.blank),
  /** With the tables of one round, or else of the first that is not over. */
  view: about<number | null, Types.ClubView>(wasm.view),
  edit: about<Types.ClubEdit, Types.ClubEdited>(wasm.edit),
  paper: about<Types.ClubPaper, string>(wasm.paper),
  record: about<string, Types.ClubRecord | null>(wasm.record),
  adjust: question<Types.AdjustRequest, Types.Adjusted>(wasm.adjust),
  importFile: (club: string, name: string, bytes: Uint8Array): Reply<Types.ClubEdited> =>
    about<string, Types.ClubEdited>((request) => wasm.import_file(request, bytes))(club, name),
};
