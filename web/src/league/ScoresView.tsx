// One night's scores, beside the standings that follow from them.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Later } from "../ui/Later";
import { Key, VERBATIM } from "../ui/controls";
import { LineupCard, type LineupProps } from "./LineupCard";
import { Mistakes, Notes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import { PartView } from "./PartView";
import { PlaceDialog } from "./PlaceDialog";
import * as edits from "./edits";
import { type WrittenWeek, engine } from "./engine";
import { fieldAt } from "./spots";

interface Props extends ViewProps {
  onWeek: (week: number) => void;
}

/** A key changes one line-up of perhaps 48, and the others are not drawn again. */
function StillLineup(props: LineupProps): VNode {
  const { week, lineup, teams, bowlers, games, namesOpponents, outcome, mistakes } = props;
  const answers = JSON.stringify([outcome, mistakes]);
  return useMemo(
    () => <LineupCard {...props} />,
    [week, lineup, teams, bowlers, games, namesOpponents, answers],
  );
}

function WeekActions({ night, text, league, edit, onWeek }: Props & { night: WrittenWeek }): VNode {
  const { number: week, lineups } = night;
  const [wanted, setWanted] = useState("");
  const number = edits.weekNumber(wanted);
  const isTaken = league.weeks.some((week) => week.number === number);
  const putIn = (team: number): void => {
    const lineup = engine.freshLineup(text, { week, team });
    const what = `putting ${edits.nameOf(league.teams, team)} into week ${week}`;
    edit(
      edits.changingLineups(week, (all) => [...all, lineup]),
      { what },
    );
  };
  const renumber = (number: number): void => {
    const renumbered = edits.withWeek({ number, lineups });
    edit((old) => renumbered(edits.withoutWeek(week)(old)), { what: `renumbering week ${week}` });
    onWeek(number);
  };
  return (
    <>
      <div class="chips">
        {league.teams
          .filter(({ id }) => !lineups.some(({ team }) => team === id))
          .map(({ id }) => (
            <button key={id} onClick={() => putIn(id)}>
              Put in {edits.nameOf(league.teams, id)}
            </button>
          ))}
      </div>
      <Later summary="Renumber or delete this week">
        <div class="field">
          <label>
            <span>New number</span>
            <input
              {...VERBATIM}
              inputMode="numeric"
              value={wanted}
              onInput={(event) => setWanted(event.currentTarget.value)}
            />
          </label>
          <Key
            onPress={number !== null && !isTaken && (() => renumber(number))}
            whyNot={isTaken ? `there is a week ${number} already` : "type the new number first"}
          >
            Renumber
          </Key>
        </div>
        <button onClick={() => edit(edits.withoutWeek(week), { what: `deleting week ${week}` })}>
          Delete week {week}
        </button>
      </Later>
    </>
  );
}

function Standings({ review, mistakes, goTo }: ViewProps): VNode {
  const { standings, lastWeek, notes } = review;
  return (
    <div class="stack close standings">
      {standings && (
        <PartView part={{ ...standings, heading: `Standings after week ${lastWeek}` }} />
      )}
      {!standings && mistakes.length === 0 && (
        <p class="hint">The standings appear here once every score is in.</p>
      )}
      <Mistakes mistakes={mistakes} isAway goTo={goTo} />
      <Notes notes={notes} />
    </div>
  );
}

export function ScoresView(props: Props): VNode {
  const { text, league, review, mistakes, edit, goTo, onWeek } = props;
  const [place, setPlace] = useState<{ team: number; row: number }>();
  const night = league.weeks.find(({ number }) => number === review.shownWeek);
  const startWeek = (): void => {
    const next = engine.nextWeek(text);
    edit(edits.withWeek(next), { what: `starting week ${next.number}` });
    const team = next.lineups[0]?.team ?? 0;
    goTo({ kind: "score", week: next.number, team, row: 0, game: 0 });
  };
  const start = (
    <Key class="primary" onPress={!review.whyNoNextWeek && startWeek} whyNot={review.whyNoNextWeek}>
      Start week {(league.weeks.at(-1)?.number ?? 0) + 1}
    </Key>
  );
  if (!night) {
    return (
      <>
        <p class="hint">A new week comes with its lanes and line-ups filled in.</p>
        <div class="chips">{start}</div>
      </>
    );
  }

  const { number: week, lineups } = night;
  const { games, marks } = review.notation;
  const namesOpponents = lineups.some(({ opponent }) => opponent !== null);
  const placed = lineups.find(({ team }) => team === place?.team);
  return (
    <div class="night">
      <div class="stack">
        <div class="chips">
          <select
            {...fieldAt({ kind: "week", week }, mistakes)}
            aria-label="Week"
            value={week}
            onChange={(event) => onWeek(Number(event.currentTarget.value))}
          >
            {league.weeks.map(({ number }) => (
              <option key={number} value={number}>
                Week {number}
              </option>
            ))}
          </select>
          {start}
        </div>
        <p class="hint">
          Enter goes to the next score. {marks.map(({ hint }) => `${hint} `)}Choose a name to put in
          a substitute.
        </p>
        <div class="cards pairs">
          {lineups.map((lineup) => (
            <StillLineup
              key={`${week} ${lineup.team}`}
              {...{ week, lineup, games, marks, namesOpponents, edit }}
              teams={league.teams}
              bowlers={league.bowlers}
              outcome={review.outcomes.find(({ team }) => team === lineup.team)}
              mistakes={mistakes.filter(
                ({ spot }) =>
                  spot &&
                  "week" in spot &&
                  "team" in spot &&
                  spot.week === week &&
                  spot.team === lineup.team,
              )}
              onPlace={(team, row) => setPlace({ team, row })}
            />
          ))}
        </div>
        <WeekActions key={week} {...props} night={night} />
      </div>
      <Standings {...props} />
      {place && placed && (
        <PlaceDialog
          {...props}
          week={week}
          lineup={placed}
          row={place.row}
          onClose={() => setPlace(undefined)}
        />
      )}
    </div>
  );
}
