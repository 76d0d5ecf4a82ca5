// A league in words, to compare with another version of it.

import type { Description } from "../keeping/collection";
import { nameOf, parsed } from "./edits";
import { leagueName } from "./saved";

export function describe(text: string): Description {
  const { rules, teams, bowlers, weeks } = parsed(text);
  const facts = new Map<string, string>();
  const note = (what: string, ...parts: (string | false)[]): void => {
    const told = parts.filter(Boolean).join(", ");
    facts.set(what, facts.has(what) ? `${facts.get(what)}; ${told}` : told);
  };
  note("Weeks", String(weeks.length));
  for (const { number, lineups } of weeks) {
    for (const { team, lane, opponent, rows } of lineups) {
      const against = opponent !== null && `against ${nameOf(teams, opponent)}`;
      const names = rows.map(([bowler]) => nameOf(bowlers, bowler));
      note(`Week ${number}, ${nameOf(teams, team)}`, lane && `lane ${lane}`, against, ...names);
      for (const [at, [, scores]] of rows.entries()) {
        note(`Week ${number}, ${names[at]}`, scores.map((score) => score || "–").join(" "));
      }
    }
  }
  for (const { id, name } of teams) note(`Team ${id}`, name);
  for (const { id, name, team, entering, games, pins } of bowlers) {
    const carried = (games || pins) && `${pins} pins in ${games} games carried in`;
    const side = team !== null && nameOf(teams, team);
    note(`Bowler ${id}`, name, side, entering && `entering ${entering}`, carried);
  }
  for (const [key, value] of Object.entries(rules)) note(`Rule “${key}”`, value);
  return { title: leagueName(text), facts };
}
