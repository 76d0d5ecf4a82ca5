// Who bowls in one place of a line-up: one of the team, a substitute, a newcomer or nobody.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { VERBATIM } from "../ui/controls";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import { type WrittenBowler, type WrittenLineUp, type WrittenSeries, engine } from "./engine";
import { focusWhenDrawn } from "./spots";

const MOST_OFFERED = 12;

interface Props extends ViewProps {
  week: number;
  lineup: WrittenLineUp;
  row: number;
  onClose: () => void;
}

export function PlaceDialog(props: Props): VNode {
  const { week, lineup, row, text, league, review, edit, onClose } = props;
  const [sought, setSought] = useState("");
  const [entering, setEntering] = useState("");
  const { team, rows } = lineup;
  const { games, absent, vacant } = review.notation;
  const here = rows[row];
  const name = here ? edits.nameOf(league.bowlers, here[0]) : "";
  const all = (score: string): string[] => Array.from({ length: games }, () => score);

  const finish = (
    what: string,
    change: (rows: WrittenSeries[]) => WrittenSeries[],
    first?: edits.Change,
  ): void => {
    const then = edits.changingRows(week, team, change);
    edit((old) => then(first?.(old) ?? old), { what: `${what} in week ${week}` });
    focusWhenDrawn({ kind: "score", week, team, row, game: 0 });
    onClose();
  };
  const putting = (put: WrittenSeries) => (rows: WrittenSeries[]) => rows.toSpliced(row, 1, put);
  /** Scores that were typed stay with the place, in case only the name was wrong. */
  const placing = (bowler: number): ((rows: WrittenSeries[]) => WrittenSeries[]) => {
    const scores = here?.[1].map((score) => ([absent, vacant].includes(score) ? "" : score));
    return putting([bowler, scores ?? all("")]);
  };
  const choose = ({ id, name }: WrittenBowler): void => finish(`putting in ${name}`, placing(id));
  const enrol = (ownTeam: number | null): void => {
    const id = edits.nextId(league.bowlers);
    const add = edits.withBowler(id, sought.trim(), ownTeam);
    const enter = edits.changingBowler(id, { entering });
    finish(`adding ${sought.trim()}`, placing(id), (old) => enter(add(old)));
  };

  const placed = rows.flatMap(([bowler]) => bowler ?? []);
  const { found, named, isNew } = engine.findBowlers(text, { sought, team, placed });
  const bowlerWith = (id: number): WrittenBowler =>
    league.bowlers.find((bowler) => bowler.id === id)!;

  return (
    <Dialog title={here ? name : "Add a bowler"} onClose={onClose}>
      <div class="stack">
        <div class="chips">
          {here && here[0] !== null && (
            <button onClick={() => finish(`${name} absent`, putting([here[0], all(absent)]))}>
              Absent all night
            </button>
          )}
          <button onClick={() => finish("a vacancy", putting([null, all(vacant)]))}>Vacancy</button>
          {here && row > 0 && (
            <button
              onClick={() =>
                finish(`moving ${name} up`, (old) => old.toSpliced(row - 1, 2, here, old[row - 1]!))
              }
            >
              Move up
            </button>
          )}
          {here && (
            <button onClick={() => finish(`taking out ${name}`, (old) => old.toSpliced(row, 1))}>
              Take out
            </button>
          )}
        </div>
        <label class="above">
          <span>{here ? "Someone else, by name" : "Name"}</span>
          <input
            {...VERBATIM}
            autocapitalize="words"
            autoFocus={matchMedia("(pointer: fine)").matches}
            value={sought}
            onInput={(event) => setSought(edits.typed(event))}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || named === null) return;
              event.preventDefault();
              choose(bowlerWith(named));
            }}
          />
        </label>
        {found
          .slice(0, MOST_OFFERED)
          .map(bowlerWith)
          .map((bowler) => (
            <button key={bowler.id} class="name" onClick={() => choose(bowler)}>
              {bowler.name}{" "}
              <small>
                {bowler.team === null ? "Substitute" : edits.nameOf(league.teams, bowler.team)}
              </small>
            </button>
          ))}
        {found.length > MOST_OFFERED && <p class="hint">Type a name to find the others.</p>}
        {isNew && (
          <>
            <label class="above">
              <span>Entering average, if they have one</span>
              <input
                {...VERBATIM}
                inputMode="numeric"
                value={entering}
                onInput={(event) => setEntering(edits.typed(event))}
              />
            </label>
            <div class="chips">
              <button onClick={() => enrol(null)}>Add as a substitute</button>
              <button onClick={() => enrol(team)}>Add to {edits.nameOf(league.teams, team)}</button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
