// One round's tables, to print and to type the scores in.

import type { VNode } from "preact";

import { sure } from "../question";
import { usePrinting } from "../ui/printing";
import { sentence } from "../ui/sentence";
import { AddRounds } from "./AddRounds";
import { TableCard } from "./TableCard";
import { type ViewProps, typed } from "./editing";
import { type ClubRound, type ClubView, engine } from "./engine";

function stateOf({ open_tables, mistakes }: ClubView, round: number): string {
  const wrong = mistakes.filter((mistake) => mistake.round === round).length;
  const tables = wrong || open_tables[round];
  if (!tables) return "all in";
  return `${tables} ${tables === 1 ? "table" : "tables"} ${wrong ? "wrong" : "left"}`;
}

function Round(props: ViewProps & { round: ClubRound }): VNode {
  const { text, view, edit, goTo, round } = props;
  const { index, tables, out } = round;
  const print = usePrinting(() => sure(engine.paper(text, { kind: "seating", from: index })));
  const remove = (): void =>
    void edit({ kind: "remove_round", round: index }, { what: `removing round ${index + 1}` });
  return (
    <>
      <div class="chips">
        <select aria-label="Round" value={index} onChange={(event) => goTo(Number(typed(event)))}>
          {view.open_tables.map((_, round) => (
            <option key={round} value={round}>
              Round {round + 1}: {stateOf(view, round)}
            </option>
          ))}
        </select>
        <button onClick={print}>Print cards</button>
      </div>
      <div class="table-cards">
        {tables.map((table, at) => (
          <TableCard
            key={`${index} ${at}`}
            {...props}
            at={{ round: index, table: at }}
            table={table}
          />
        ))}
      </div>
      {out.length > 0 && (
        <p>
          Sitting out: <bdi>{out.join(", ")}</bdi>
        </p>
      )}
      <div class="chips">
        {index + 1 < view.open_tables.length && (
          <button
            class={view.open_tables[index] === 0 ? "primary" : undefined}
            onClick={() => {
              goTo(index + 1);
              scrollTo(0, 0);
            }}
          >
            On to round {index + 2}
          </button>
        )}
        {!tables.some(({ has_scores }) => has_scores) && (
          <button onClick={remove}>Remove this round</button>
        )}
        <p class="hint">{sentence(view.repeats)}</p>
      </div>
    </>
  );
}

export function RoundsView(props: ViewProps): VNode {
  const { round, players, seats } = props.view;
  if (!round && players.length < seats.length) return <p>Add the players first.</p>;
  return (
    <>
      {round && <Round {...props} round={round} />}
      <div class="columns">
        <AddRounds {...props} />
      </div>
    </>
  );
}
