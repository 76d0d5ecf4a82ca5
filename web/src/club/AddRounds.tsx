// The three ways to add to a club: rounds in advance, one by the standings, or a single game.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { LinkForm } from "./LinkForm";
import { PlayerSelect } from "./PlayerSelect";
import { Refusal } from "./Refusal";
import { type ViewProps, submitting, typed } from "./editing";
import type { Fault } from "./engine";

const USUAL_ROUNDS = 4;

function GameDialog({ view, edit, onClose }: ViewProps & { onClose: () => void }): VNode {
  const [players, setPlayers] = useState<(number | null)[]>(view.seats.map(() => null));
  const [fault, setFault] = useState<Fault>();
  const chosen = players.filter((player) => player !== null);
  const add = (): void => {
    const fault = edit({ kind: "add_table", players: chosen }, { what: "adding a game" });
    if (fault) setFault(fault);
    else onClose();
  };
  return (
    <Dialog title="Add a game" onClose={onClose}>
      <div class="stack">
        <form class="stack close" onSubmit={submitting(add)}>
          {view.seats.map((seat, at) => (
            <PlayerSelect
              key={seat}
              label={seat}
              view={view}
              value={players[at]!}
              onChange={(player) => setPlayers(players.with(at, player))}
            />
          ))}
          <Refusal fault={fault} />
          <button class="primary" disabled={chosen.length < players.length}>
            Add the table
          </button>
        </form>
        <LinkForm edit={edit} onTaken={onClose} />
      </div>
    </Dialog>
  );
}

export function AddRounds(props: ViewProps): VNode {
  const { view, edit } = props;
  const [count, setCount] = useState(String(view.round ? 1 : USUAL_ROUNDS));
  const [addsGame, setAddsGame] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const seat = (): void =>
    setFault(edit({ kind: "add_rounds", count: Number(count) }, { what: "seating the rounds" }));
  const byStandings = (): void =>
    setFault(edit({ kind: "add_round_by_standings" }, { what: "seating by the standings" }));
  return (
    <section class="panel stack" aria-label="More to play">
      <form class="field count" onSubmit={submitting(seat)}>
        <label>
          <span>{view.round ? "More rounds" : "Rounds"}</span>
          <input
            required
            inputMode="numeric"
            pattern="[0-9]+"
            maxLength={3}
            value={count}
            onInput={(event) => setCount(typed(event))}
          />
        </label>
        <button class={view.round ? undefined : "primary"}>Seat them</button>
      </form>
      <div class="chips even">
        {view.leaders.length > 0 && (
          <button onClick={byStandings}>Seat one by the standings</button>
        )}
        <button onClick={() => setAddsGame(true)}>Add a single game</button>
      </div>
      <Refusal fault={fault} />
      {addsGame && <GameDialog {...props} onClose={() => setAddsGame(false)} />}
    </section>
  );
}
