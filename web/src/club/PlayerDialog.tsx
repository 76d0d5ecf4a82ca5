// All that can happen to one player between rounds.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { Later } from "../ui/Later";
import { PlayerSelect } from "./PlayerSelect";
import { Refusal } from "./Refusal";
import { type ViewProps, submitting, typed } from "./editing";
import type { ClubEdit, ClubView, Fault } from "./engine";

interface FromProps {
  view: ClubView;
  value: number;
  onChange: (round: number) => void;
}

/** A round may be under way before it has a score, so the organiser says where a change starts. */
export function FromRound({ view, value, onChange }: FromProps): VNode | null {
  const { length } = view.open_tables;
  const rounds = [...view.open_tables.keys()].slice(view.first_unplayed);
  if (rounds.length === 0) return null;
  return (
    <label class="inline">
      <span>From</span>
      <select value={value} onChange={(event) => onChange(Number(typed(event)))}>
        {rounds.map((round) => (
          <option key={round} value={round}>
            round {round + 1}
          </option>
        ))}
        <option value={length}>after round {length}</option>
      </select>
    </label>
  );
}

interface NameProps {
  label: string;
  verb: string;
  initial?: string;
  onDone: (name: string) => void;
}

function NameForm({ label, verb, initial = "", onDone }: NameProps): VNode {
  const [name, setName] = useState(initial);
  return (
    <form class="field" onSubmit={submitting(() => onDone(name))}>
      <label>
        <span>{label}</span>
        <input spellcheck={false} value={name} onInput={(event) => setName(typed(event))} />
      </label>
      <button disabled={name.trim() === initial}>{verb}</button>
    </form>
  );
}

type Props = ViewProps & { player: number; onClose: () => void };

export function PlayerDialog({ view, edit, player, onClose }: Props): VNode {
  const { name, has_left } = view.players[player]!;
  const [from, setFrom] = useState(view.first_unplayed);
  const [other, setOther] = useState<number | null>(null);
  const [fault, setFault] = useState<Fault>();
  const make = (change: ClubEdit, what: string): void => {
    const fault = edit(change, { what });
    if (fault) setFault(fault);
    else onClose();
  };
  const hasRoundsToCome = view.first_unplayed < view.open_tables.length;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        <NameForm
          label="Name"
          verb="Rename"
          initial={name}
          onDone={(mended) => make({ kind: "rename", player, name: mended }, `renaming ${name}`)}
        />
        <div class="panel stack">
          <FromRound view={view} value={from} onChange={setFrom} />
          {view.open_tables[view.first_unplayed - 1]! > 0 && (
            <p class="hint">
              Round {view.first_unplayed} has a score or a penalty, so it keeps its tables. To
              change who sits at one of them, tap More at that table.
            </p>
          )}
          {has_left ? (
            <button onClick={() => make({ kind: "return", player, from }, `${name}'s return`)}>
              Comes back
            </button>
          ) : (
            <button onClick={() => make({ kind: "drop_out", player, from }, `dropping ${name}`)}>
              {view.round ? "Drops out" : "Remove"}
            </button>
          )}
          {hasRoundsToCome && !has_left && (
            <>
              <NameForm
                label="Or is replaced by"
                verb="Replace"
                onDone={(by) =>
                  make({ kind: "replace", player, name: by, from }, `replacing ${name}`)
                }
              />
              <p class="hint">
                Games that were played still count. After a drop-out the other rounds are seated
                anew; a replacement takes this player's seats, and nobody else moves.
              </p>
            </>
          )}
        </div>
        {view.round && (
          <Later summary="This is another player's name, misspelt">
            <div class="field">
              <PlayerSelect
                label="Is really"
                view={view}
                value={other}
                onChange={setOther}
                but={player}
              />
              <button
                disabled={other === null}
                onClick={() => make({ kind: "merge", player, other: other! }, `joining ${name}`)}
              >
                Join
              </button>
            </div>
          </Later>
        )}
        <Refusal fault={fault} />
      </div>
    </Dialog>
  );
}
