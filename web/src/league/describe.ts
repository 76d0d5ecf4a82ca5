// A league in words, to compare with another version of it.

import type { Description } from "../keeping/collection";
import { nameOf } from "./edits";
import type { Ledger } from "./engine";
import { leagueName } from "./saved";

function after(what: string, week: number | null | undefined): string | false {
  return typeof week === "number" && `${what} after week ${week}`;
}

export function describe(text: string): Description {
  const { rules, teams, bowlers, weeks, adjustments = [] } = JSON.parse(text) as Ledger;
  const facts = new Map<string, string>();
  const note = (what: string, ...parts: (string | false | undefined)[]): void => {
    const told = parts.filter(Boolean).join(", ");
    facts.set(what, facts.has(what) ? `${facts.get(what)}; ${told}` : told);
  };
  note("Weeks", String(weeks.length));
  for (const { number, lineups } of weeks) {
    for (const { team, lane, opponent, rows, forfeit, postponed, bowled } of lineups) {
      const against = opponent !== null && `against ${nameOf(teams, opponent)}`;
      const names = rows.map(([bowler]) => nameOf(bowlers, bowler));
      const events = [forfeit && "forfeit", postponed && "postponed", after("bowled", bowled)];
      note(
        `Week ${number}, ${nameOf(teams, team)}`,
        lane && `lane ${lane}`,
        against,
        ...events,
        ...names,
      );
      for (const [at, [, scores, handicap]] of rows.entries()) {
        note(
          `Week ${number}, ${names[at]}`,
          scores.map((score) => score || "–").join(" "),
          handicap && `handicap ${handicap}`,
        );
      }
    }
  }
  for (const { id, name, division, left } of teams)
    note(`Team ${id}`, name, division, after("folded", left));
  for (const { id, name, team, entering, games, pins, group, left } of bowlers) {
    const carried = (games || pins) && `${pins} pins in ${games} games carried in`;
    const side = team !== null && nameOf(teams, team);
    note(
      `Bowler ${id}`,
      name,
      side,
      entering && `entering ${entering}`,
      carried,
      group,
      after("quit", left),
    );
  }
  for (const { team, values } of adjustments) {
    const parts = Object.entries(values).map(([key, value]) => value && `${key} ${value}`);
    note(`Adjustments of ${nameOf(teams, team)}`, ...parts);
  }
  for (const [key, value] of Object.entries(rules)) note(`Rule “${key}”`, value);
  return { title: leagueName(text), facts };
}
