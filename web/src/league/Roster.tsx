// One team and its roster. A name is kept here alone, so a change to it holds for every week.

import type { VNode } from "preact";

import { say } from "../ui/Toast";
import { Toggle, VERBATIM } from "../ui/controls";
import { Mistakes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import type { WrittenBowler, BowlerField, WrittenTeam } from "./engine";
import { fieldAt, focusWhenDrawn } from "./spots";

const HEADINGS: Record<BowlerField, string> = {
  name: "Bowler",
  entering: "Entering average",
  games: "Games carried in",
  pins: "Pins carried in",
};

interface RosterProps extends ViewProps {
  /** Null for the substitutes. */
  team: WrittenTeam | null;
  showsMore: boolean;
  showsLists: boolean;
  showsLeaving: boolean;
}

function refuseRemoving(name: string, weeks: number[]): void {
  const more = weeks.length > 1 ? ` and ${weeks.length - 1} more` : "";
  say(
    `${name} is in the scores of week ${weeks[0]}${more}. If they have left, turn on “Who has quit or folded”.`,
  );
}

interface StandingProps extends RosterProps {
  who: string;
  list: "Division" | "Group";
  listed: string | undefined;
  verb: "Folded" | "Quit";
  left: number | null | undefined;
  onList: (name: string) => edits.Change;
  onLeft: (week: number | undefined) => edits.Change;
}

/** A team's or a bowler's list, and whether they have left, which is always shown if they have. */
function Standing(props: StandingProps): VNode {
  const { who, list, listed, verb, left, review, edit, onList, onLeft } = props;
  const hasLeft = typeof left === "number";
  const lastWeek = review.latestWeek - (review.unfinished ? 1 : 0);
  return (
    <div class="chips standing">
      {props.showsLists && (
        <input
          {...VERBATIM}
          aria-label={`${list} of ${who}`}
          placeholder={list}
          value={listed ?? ""}
          onInput={(event) =>
            edit(onList(edits.typed(event)), {
              what: `the ${list.toLowerCase()} of ${who}`,
              merges: true,
            })
          }
        />
      )}
      {(props.showsLeaving || hasLeft) && (
        <Toggle
          on={hasLeft}
          onChange={(on) =>
            edit(onLeft(on ? lastWeek : undefined), { what: `whether ${who} has left` })
          }
        >
          {verb}
          {hasLeft && ` after week ${left}`}
        </Toggle>
      )}
    </div>
  );
}

export function Roster(props: RosterProps): VNode {
  const { team, showsMore, league, mistakes, edit, goTo } = props;
  const teamId = team?.id ?? null;
  const teamName = team ? edits.nameOf(league.teams, team.id) : "Substitutes";
  const members = league.bowlers.filter((bowler) => bowler.team === teamId);
  const fields: BowlerField[] = showsMore
    ? ["name", "entering", "games", "pins"]
    : ["name", "entering"];

  const add = (): void => {
    const id = edits.nextId(league.bowlers);
    edit(edits.withBowler(id, "", teamId), { what: `adding a bowler to ${teamName}` });
    focusWhenDrawn({ kind: "bowler", bowler: id, field: "name" });
  };
  const remove = ({ id }: WrittenBowler): void => {
    const name = edits.nameOf(league.bowlers, id);
    const weeks = edits.weeksWith(league, { bowler: id });
    if (weeks.length > 0) refuseRemoving(name, weeks);
    else edit(edits.withoutBowler(id), { what: `removing ${name}` });
  };
  const removeTeam = ({ id }: WrittenTeam): void => {
    const weeks = edits.weeksWith(league, { team: id });
    if (weeks.length > 0) refuseRemoving(teamName, weeks);
    else edit(edits.withoutTeam(id), { what: `removing ${teamName}` });
  };
  /** Enter goes through the roster's fields, and from the last one to a new bowler. */
  const goOn = (at: number, field: BowlerField | undefined): void => {
    const bowler = members[at];
    if (!bowler) add();
    else if (field) goTo({ kind: "bowler", bowler: bowler.id, field });
    else if (bowler.name.trim()) goOn(at + 1, "name");
  };

  const row = (bowler: WrittenBowler, at: number): VNode => {
    const { id } = bowler;
    const who = `bowler ${at + 1} of ${teamName}`;
    return (
      <li key={id}>
        {fields.map((field, column) => (
          <input
            key={field}
            {...fieldAt({ kind: "bowler", bowler: id, field }, mistakes)}
            {...VERBATIM}
            autocapitalize="words"
            inputMode={field === "name" ? "text" : "numeric"}
            aria-label={`${field === "name" ? "Name" : HEADINGS[field]} of ${who}`}
            value={bowler[field]}
            onInput={(event) =>
              edit(edits.changingBowler(id, { [field]: edits.typed(event) }), {
                what: `the ${field === "name" ? field : HEADINGS[field].toLowerCase()} of ${who}`,
                merges: true,
              })
            }
            onKeyDown={({ key }) => key === "Enter" && goOn(at, fields[column + 1])}
          />
        ))}
        <button aria-label={`Remove ${who}`} onClick={() => remove(bowler)}>
          ×
        </button>
        {showsMore && (
          <select
            aria-label={`Team of ${who}`}
            value={teamId ?? ""}
            onChange={({ currentTarget: { value } }) =>
              edit(edits.changingBowler(id, { team: value ? Number(value) : null }), {
                what: `moving ${edits.nameOf(league.bowlers, id)}`,
              })
            }
          >
            {league.teams.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">Substitutes</option>
          </select>
        )}
        <Standing
          {...props}
          who={who}
          list="Group"
          listed={bowler.group}
          verb="Quit"
          left={bowler.left}
          onList={(group) => edits.changingBowler(id, { group })}
          onLeft={(left) => edits.changingBowler(id, { left })}
        />
      </li>
    );
  };

  const number = team ? league.teams.indexOf(team) + 1 : 0;
  const isHere = ({ spot }: (typeof mistakes)[number]): boolean =>
    (spot?.kind === "team" && spot.team === teamId) ||
    (spot?.kind === "bowler" && members.some(({ id }) => id === spot.bowler));
  return (
    <section class="panel stack close roster" data-more={showsMore} aria-label={teamName}>
      {team ? (
        <div class="team-name">
          <input
            {...fieldAt({ kind: "team", team: team.id }, mistakes)}
            {...VERBATIM}
            autocapitalize="words"
            aria-label={`Name of team ${number}`}
            value={team.name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) =>
              edit(edits.changingTeam(team.id, { name: edits.typed(event) }), {
                what: `the name of team ${number}`,
                merges: true,
              })
            }
            onKeyDown={({ key }) => key === "Enter" && goOn(0, "name")}
          />
          <button aria-label={`Remove ${teamName}`} onClick={() => removeTeam(team)}>
            Remove
          </button>
        </div>
      ) : (
        <h3>Substitutes</h3>
      )}
      {team && (
        <Standing
          {...props}
          who={teamName}
          list="Division"
          listed={team.division}
          verb="Folded"
          left={team.left}
          onList={(division) => edits.changingTeam(team.id, { division })}
          onLeft={(left) => edits.changingTeam(team.id, { left })}
        />
      )}
      {members.length > 0 && (
        <ul>
          <li class="hint" aria-hidden="true">
            {fields.map((field) => (
              <span key={field}>{HEADINGS[field]}</span>
            ))}
          </li>
          {members.map(row)}
        </ul>
      )}
      <Mistakes mistakes={mistakes.filter(isHere)} />
      <button onClick={add}>Add a bowler</button>
    </section>
  );
}
