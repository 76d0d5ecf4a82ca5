import type { VNode } from "preact";

import { SaveWarning } from "../keeping/SaveWarning";
import type { Move, Undoing } from "../keeping/history";
import { Key } from "./controls";
import { TAKES_QUICK_TAPS } from "./taps";

function MoveKey({ verb, move }: { verb: string; move: Move | null }): VNode {
  return (
    <Key onPress={move?.make} whyNot={`there is nothing to ${verb.toLowerCase()}`}>
      {verb} <small>{move?.what}</small>
    </Key>
  );
}

/** Undo and Redo, each with what it would do. They are by every keypad, so a failed save is too. */
export function UndoBar({ undoing: { undo, redo } }: { undoing: Undoing }): VNode {
  return (
    <>
      <SaveWarning />
      <div class="undo-bar" {...TAKES_QUICK_TAPS}>
        <MoveKey verb="Undo" move={undo} />
        <MoveKey verb="Redo" move={redo} />
      </div>
    </>
  );
}
