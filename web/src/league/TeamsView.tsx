// The teams and their rosters, with what few leagues need switched off.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Toggle } from "../ui/controls";
import type { ViewProps } from "./OpenLeague";
import { Roster } from "./Roster";
import * as edits from "./edits";
import { focusWhenDrawn } from "./spots";

export function TeamsView(props: ViewProps): VNode {
  const { league, edit, onView } = props;
  const [wantsMore, setWantsMore] = useState(false);
  const [showsLists, setShowsLists] = useState(false);
  const [showsLeaving, setShowsLeaving] = useState(false);
  const hidesMistake = props.review.mistakes.some(
    ({ spot }) => spot?.kind === "bowler" && ["games", "pins"].includes(spot.field),
  );
  if (hidesMistake && !wantsMore) setWantsMore(true);
  const showsMore = wantsMore || hidesMistake;
  const shown = { showsMore, showsLists, showsLeaving };
  const add = (): void => {
    const id = edits.nextId(league.teams);
    edit(edits.withTeam({ id, name: `Team ${id}` }), { what: "adding a team" });
    if (league.teams.some(({ division }) => division)) setShowsLists(true);
    focusWhenDrawn({ kind: "team", team: id });
  };
  return (
    <>
      {league.weeks.length === 0 && (
        <p class="hint">
          Add the teams and their bowlers, look over the rules, and then start week 1 under Scores.
          An entering average may be left empty.
        </p>
      )}
      <div class="cards">
        {league.teams.map((team) => (
          <Roster key={team.id} {...props} team={team} {...shown} />
        ))}
      </div>
      <div class="chips">
        <button class="primary" onClick={add}>
          Add a team
        </button>
        {league.weeks.length === 0 && league.teams.length > 1 && (
          <button onClick={() => onView("rules")}>On to the rules</button>
        )}
        <Toggle on={showsMore} onChange={setWantsMore}>
          Transfers and pins carried in
        </Toggle>
        <Toggle on={showsLists} onChange={setShowsLists}>
          Divisions and groups
        </Toggle>
        <Toggle on={showsLeaving} onChange={setShowsLeaving}>
          Who has quit or folded
        </Toggle>
      </div>
      {showsMore && <p class="hint">A team's points are carried in under Scores.</p>}
      {showsLists && (
        <p class="hint">Each division has its own places, and each group its own prize lists.</p>
      )}
      {showsLeaving && (
        <p class="hint">Whoever has left keeps their scores, and is in no new week.</p>
      )}
      <div class="cards">
        <Roster {...props} team={null} {...shown} />
      </div>
    </>
  );
}
