// Who is in the club, and the adding of more.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { AddRounds } from "./AddRounds";
import { Notes } from "./Notes";
import { FromRound, PlayerDialog } from "./PlayerDialog";
import { Refusal } from "./Refusal";
import { AddFiles } from "./SettingsView";
import { type ViewProps, submitting, typed } from "./editing";
import type { Fault } from "./engine";

function AddPlayers({ view, edit }: ViewProps): VNode {
  const [names, setNames] = useState("");
  const [chosen, setChosen] = useState(0);
  const [fault, setFault] = useState<Fault>();
  const from = Math.max(chosen, view.first_unplayed);
  const add = (): void => {
    const fault = edit({ kind: "add_players", names, from }, { what: "adding players" });
    setFault(fault);
    if (!fault) setNames("");
  };
  return (
    <form class="panel stack" onSubmit={submitting(add)}>
      <label class="above">
        <span>Names, one on each line</span>
        <textarea
          rows={view.players.length > 0 ? 2 : 8}
          spellcheck={false}
          value={names}
          onInput={(event) => setNames(typed(event))}
        />
      </label>
      <FromRound view={view} value={from} onChange={setChosen} />
      <Refusal fault={fault} />
      <button class={view.players.length > 0 ? undefined : "primary"} disabled={!names.trim()}>
        Add players
      </button>
    </form>
  );
}

export function PlayersView(props: ViewProps): VNode {
  const { players, notes, round, seats } = props.view;
  const [open, setOpen] = useState<number | null>(null);
  const playing = players.filter(({ has_left }) => !has_left).length;
  return (
    <div class="columns">
      <div class="stack">
        <AddPlayers {...props} />
        {!round && playing >= seats.length && <AddRounds {...props} />}
        {players.length === 0 && <AddFiles change={props.change} />}
      </div>
      {players.length > 0 && (
        <section class="stack" aria-label="Players">
          <h3>{playing} playing</h3>
          <Notes notes={notes} />
          <ul class="roll">
            {players.map(({ name, has_left }, at) => (
              <li key={name}>
                <button onClick={() => setOpen(at)}>
                  <bdi>{name}</bdi>
                  {has_left && <small>has left</small>}
                </button>
              </li>
            ))}
          </ul>
          <p class="hint">Tap a name to mend it, or when a player drops out or is replaced.</p>
        </section>
      )}
      {open !== null && open < players.length && (
        <PlayerDialog {...props} player={open} onClose={() => setOpen(null)} />
      )}
    </div>
  );
}
