// Who bowls in one place of a line-up: one of the team, a substitute, a newcomer or nobody.
// From a later game, they get a row of their own below the one whom they replace.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { Choice, VERBATIM } from "../ui/controls";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import { type WrittenBowler, type WrittenLineUp, type WrittenSeries, engine } from "./engine";
import { focusWhenDrawn, startOfRow } from "./spots";

const MOST_OFFERED = 12;

type Rows = (rows: WrittenSeries[]) => WrittenSeries[];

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
  const [from, setFrom] = useState(0);
  const { team, rows } = lineup;
  const { games, absent, vacant, notBowled } = review.notation;
  const here = rows[row];
  const name = here ? edits.nameOf(league.bowlers, here[0]) : "";
  const typed = Array.from(
    { length: Math.max(games, here?.[1].length ?? 0) },
    (_, game) => here?.[1][game] ?? "",
  );
  const ownGames = [...typed.keys()].filter((game) => typed[game] !== notBowled);
  const laterGames = here ? ownGames.slice(1) : [];
  const isAsked = (game: number): boolean => game >= from && ownGames.includes(game);
  const when = from === 0 ? "all night" : `from game ${from + 1}`;

  const finish = (what: string, change: Rows, first?: edits.Change): void => {
    const then = edits.changingRows(week, team, change);
    edit((old) => then(first?.(old) ?? old), { what: `${what} in week ${week}` });
    focusWhenDrawn(startOfRow(review, week, team, row));
    onClose();
  };
  const marking =
    (mark: string): Rows =>
    (old) =>
      edits.overlaid(old, row, 0, [typed.map((score, game) => (isAsked(game) ? mark : score))]);
  const replacing = (bowler: number | null, scoreOf: (typed: string) => string): Rows => {
    const scores = typed.map((score, game) => (isAsked(game) ? scoreOf(score) : notBowled));
    return from === 0
      ? (old) => old.toSpliced(row, 1, [bowler, scores])
      : (old) => marking(notBowled)(old).toSpliced(row + 1, 0, [bowler, scores]);
  };
  /** Scores that were typed stay with the place, in case only the name was wrong. */
  const placing = (bowler: number): Rows =>
    replacing(bowler, (score) => ([absent, vacant].includes(score) ? "" : score));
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
        {laterGames.length > 0 && (
          <Choice
            label="Change this place"
            options={[
              ["0", "All night"],
              ...laterGames.map((game) => [String(game), `From game ${game + 1}`] as const),
            ]}
            value={String(from)}
            onChange={(game) => setFrom(Number(game))}
          />
        )}
        <div class="chips">
          {here && here[0] !== null && (
            <button onClick={() => finish(`${name} absent`, marking(absent))}>Absent {when}</button>
          )}
          <button
            onClick={() =>
              finish(
                "a vacancy",
                replacing(null, () => vacant),
              )
            }
          >
            Vacancy
          </button>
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
        {typed.some((score, game) => isAsked(game) && /\d/.test(score)) && (
          <p class="hint">
            Whoever you choose gets the scores typed for{" "}
            {from === 0 ? "this place" : `game ${from + 1} on`}.
          </p>
        )}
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
