// What became of a team's match: it was put off, bowled on another day, or given up.

import type { VNode } from "preact";

import { Dialog } from "../ui/Dialog";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import type { WrittenLineUp } from "./engine";

interface Props extends ViewProps {
  week: number;
  lineup: WrittenLineUp;
  onClose: () => void;
}

export function MatchDialog({ week, lineup, league, review, edit, onClose }: Props): VNode {
  const { team, forfeit, bowled } = lineup;
  const opponent = review.meetings.find((each) => each.team === team)?.opponent ?? null;
  const teams = opponent === null ? [team] : [team, opponent];
  const title = teams.map((id) => edits.nameOf(league.teams, id)).join(" against ");
  const name = edits.nameOf(league.teams, team);
  const finish = (teams: number[], changes: Partial<WrittenLineUp>, what: string): void => {
    edit(edits.changingMatch(week, teams, changes), { what: `${what} in week ${week}` });
    onClose();
  };
  const takeOut = (): void => {
    edit(edits.withoutLineup(week, team), { what: `taking ${name} out of week ${week}` });
    onClose();
  };
  const last = Math.max(review.lastWeek ?? review.latestWeek, bowled ?? 0);
  const times = Array.from({ length: last + 1 }, (_, after) => (
    <option key={after} value={after}>
      {after < week ? "Early" : "Late"}, {after === 0 ? "before week 1" : `after week ${after}`}
    </option>
  ));
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <button onClick={() => finish(teams, { postponed: true }, `postponing ${title}`)}>
          Postpone the match
        </button>
        <p class="hint">The week goes on without it, and you enter it when it has been bowled.</p>
        <button
          onClick={() =>
            finish([team], { forfeit: !forfeit || undefined }, `the forfeit of ${name}`)
          }
        >
          {forfeit ? `Take back the forfeit of ${name}` : `Forfeit by ${name}`}
        </button>
        <p class="hint">
          A team that forfeits wins nothing and needs no scores. Its opponent bowls to earn the
          points.
        </p>
        <label class="above">
          <span>When it was bowled</span>
          <select
            value={bowled ?? ""}
            onChange={({ currentTarget: { value } }) =>
              finish(teams, { bowled: value ? Number(value) : undefined }, `the time of ${title}`)
            }
          >
            <option value="">On the night of week {week}</option>
            {times}
          </select>
        </label>
        <p class="hint">Its points count in week {week}. Averages go by the order of bowling.</p>
        <button onClick={takeOut}>Take {name} out of the week</button>
        <p class="hint">It neither wins nor loses, and any opponent has a bye.</p>
      </div>
    </Dialog>
  );
}
