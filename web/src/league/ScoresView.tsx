// One night's scores, beside the standings that follow from them.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Key } from "../ui/controls";
import { AddMatchDialog } from "./AddMatchDialog";
import { Adjustments } from "./Adjustments";
import { LineupCard, type LineupProps } from "./LineupCard";
import { MatchDialog } from "./MatchDialog";
import { Mistakes, Notes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import { PartView } from "./PartView";
import { PlaceDialog } from "./PlaceDialog";
import { WeekActions } from "./WeekActions";
import * as edits from "./edits";
import { type OpenMatch, engine } from "./engine";
import { fieldAt, startOfRow } from "./spots";

interface Props extends ViewProps {
  onWeek: (week: number) => void;
}

/** A key changes one line-up of perhaps 48, and the others are not drawn again. */
function StillLineup(props: LineupProps): VNode {
  const { week, lineup, teams, bowlers, notation, namesOpponents, meeting, outcome, mistakes } =
    props;
  const answers = JSON.stringify([notation, meeting, outcome, mistakes]);
  return useMemo(
    () => <LineupCard {...props} />,
    [week, lineup, teams, bowlers, namesOpponents, answers],
  );
}

/** The matches that the standings go on without, each with the way to its scores. */
function OpenMatches({ review, edit, goTo }: ViewProps): VNode {
  const enter = ({ week, teams }: OpenMatch): void => {
    const what = `entering the postponed match of week ${week}`;
    edit(edits.makingUp(week, teams, review.lastWeek), { what });
    goTo(startOfRow(review, week, teams[0]!, 0));
  };
  return (
    <>
      {review.outstanding.map((open) => (
        <div key={open.words} class="notice open-match">
          <p>{open.words}</p>
          <button onClick={() => (open.spot ? goTo(open.spot) : enter(open))}>
            {open.spot ? "Go on" : "Enter it now"}
          </button>
        </div>
      ))}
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
  const [matchOf, setMatchOf] = useState<number>();
  const [addsMatch, setAddsMatch] = useState(false);
  const night = league.weeks.find(({ number }) => number === review.shownWeek);
  const startWeek = (): void => {
    const next = engine.nextWeek(text);
    edit(edits.withWeek(next), { what: `starting week ${next.number}` });
    const first = next.lineups.find(({ bowled }) => bowled === undefined);
    goTo(startOfRow(review, next.number, first?.team ?? 0, 0));
  };
  const start = (
    <Key class="primary" onPress={!review.whyNoNextWeek && startWeek} whyNot={review.whyNoNextWeek}>
      Start week {review.latestWeek + 1}
    </Key>
  );
  if (!night) {
    return (
      <>
        <p class="hint">A new week comes with its lanes and line-ups filled in.</p>
        <div class="chips">{start}</div>
        {league.teams.length > 0 && <Adjustments {...props} />}
      </>
    );
  }

  const { number: week, lineups } = night;
  const { notation } = review;
  const namesOpponents = lineups.some(({ opponent }) => opponent !== null);
  const placed = lineups.find(({ team }) => team === place?.team);
  const matched = lineups.find(({ team }) => team === matchOf);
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
                {number > review.latestWeek && ", to come"}
              </option>
            ))}
          </select>
          {start}
        </div>
        <OpenMatches {...props} />
        {review.isRollOff && <p class="event">A roll-off. It adds nothing to the standings.</p>}
        <p class="hint">
          Enter goes to the next score. {notation.marks.map(({ hint }) => `${hint} `)}Choose a name
          to put in a substitute, for the night or from a later game.
        </p>
        <div class="cards pairs">
          {lineups.map((lineup) => (
            <StillLineup
              key={`${week} ${lineup.team}`}
              {...{ week, lineup, notation, namesOpponents, edit }}
              teams={league.teams}
              bowlers={league.bowlers}
              meeting={review.meetings.find(({ team }) => team === lineup.team)}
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
              onMatch={setMatchOf}
            />
          ))}
        </div>
        <div class="chips">
          <button onClick={() => setAddsMatch(true)}>Add a match: late, early or a roll-off</button>
        </div>
        <Adjustments {...props} />
        <WeekActions key={week} {...props} night={night} />
      </div>
      <Standings {...props} />
      {matched && (
        <MatchDialog
          {...props}
          week={week}
          lineup={matched}
          onClose={() => setMatchOf(undefined)}
        />
      )}
      {addsMatch && <AddMatchDialog {...props} week={week} onClose={() => setAddsMatch(false)} />}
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
