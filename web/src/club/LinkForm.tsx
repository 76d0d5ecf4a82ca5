// Takes in a game that was kept on the Table screen, on any device.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { causeOf, splitIdentity, tabOf } from "../link";
import { storedGame } from "../table/game";
import { readTable } from "../table/saved";
import { VERBATIM } from "../ui/controls";
import { Refusal } from "./Refusal";
import { type ViewProps, submitting, typed } from "./editing";
import type { ClubTableAt, Fault, StoredGame } from "./engine";

/** Throws if the link is damaged, or is not a table's. */
function gameIn(address: string): StoredGame {
  const link = /#\S*/.exec(address)?.[0] ?? "";
  if (tabOf(link) !== "table") throw new Error("it is not from the Table screen");
  return storedGame(readTable(splitIdentity(link)[0]));
}

interface Props extends Pick<ViewProps, "edit"> {
  at?: ClubTableAt | null;
  onTaken: () => void;
}

export function LinkForm({ edit, at = null, onTaken }: Props): VNode {
  const [link, setLink] = useState("");
  const [fault, setFault] = useState<Fault>();
  const take = (): Fault | undefined => {
    try {
      return edit({ kind: "take_game", at, game: gameIn(link) }, { what: "taking in a link" });
    } catch (error) {
      return { message: `this link can't be used: ${causeOf(error)}` } as Fault;
    }
  };
  const submit = (): void => {
    const fault = take();
    if (fault) setFault(fault);
    else onTaken();
  };
  return (
    <form class="panel stack" onSubmit={submitting(submit)}>
      <p class="hint">If the game was kept on Table, paste what its Copy link gives.</p>
      <div class="field">
        <label>
          <span>Link</span>
          <input {...VERBATIM} value={link} onInput={(event) => setLink(typed(event))} />
        </label>
        <button disabled={!link.trim()}>Take it in</button>
      </div>
      <Refusal fault={fault} />
    </form>
  );
}
