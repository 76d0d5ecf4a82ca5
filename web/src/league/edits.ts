// Changes to a league. Each leaves the old league as it was, and shares with it what is the same.

import type { Deed } from "../keeping/history";
import type {
  WrittenBowler,
  Ledger,
  WrittenLineUp,
  WrittenSeries,
  WrittenTeam,
  WrittenWeek,
} from "./engine";
import { leagues } from "./saved";

export type Change = (league: Ledger) => Ledger;
export type Edit = (change: Change, deed: Deed) => void;

let latest: { text: string; league: Ledger } | undefined;

/** For a text that the engine has accepted. */
export function parsed(text: string): Ledger {
  if (latest?.text !== text) latest = { text, league: JSON.parse(text) as Ledger };
  return latest.league;
}

/** Each change is to what the device holds at that moment, which another window may have written. */
export function editing(id: string): Edit {
  return (change, deed) => {
    const own = leagues.undoable(id);
    const league = change(parsed(own.text));
    latest = { text: JSON.stringify(league), league };
    own.change(latest.text, deed);
  };
}

/** What a field holds, less any half of a surrogate pair, which JSON can't carry to Rust. */
export function typed({ currentTarget }: { currentTarget: { value: string } }): string {
  return currentTarget.value.toWellFormed();
}

export function weekNumber(typed: string): number | null {
  return /^[1-9]\d{0,2}$/.test(typed.trim()) ? Number(typed) : null;
}

export function nextId(items: { id: number }[]): number {
  return items.reduce((most, { id }) => Math.max(most, id), 0) + 1;
}

export function nameOf(items: (WrittenTeam | WrittenBowler)[], id: number | null): string {
  return id === null ? "Vacant" : items.find((item) => item.id === id)?.name.trim() || "No name";
}

export function withRule(key: string, value: string): Change {
  return (league) => ({ ...league, rules: { ...league.rules, [key]: value } });
}

export function withTeam(team: WrittenTeam): Change {
  return (league) => ({ ...league, teams: [...league.teams, team] });
}

export function renamingTeam(id: number, name: string): Change {
  return (league) => ({
    ...league,
    teams: league.teams.map((team) => (team.id === id ? { id, name } : team)),
  });
}

/** The weeks that still name the team, or the bowler. */
export function weeksWith({ weeks }: Ledger, who: { team: number } | { bowler: number }): number[] {
  const names = ({ team, opponent, rows }: WrittenLineUp): boolean =>
    "team" in who
      ? team === who.team || opponent === who.team
      : rows.some(([bowler]) => bowler === who.bowler);
  return weeks.filter(({ lineups }) => lineups.some(names)).map(({ number }) => number);
}

/** Its bowlers stay, without a team. */
export function withoutTeam(id: number): Change {
  return (league) => ({
    ...league,
    teams: league.teams.filter((team) => team.id !== id),
    bowlers: league.bowlers.map((each) => (each.team === id ? { ...each, team: null } : each)),
  });
}

export function withBowler(id: number, name: string, team: number | null): Change {
  const bowler = { id, name, team, entering: "", games: "", pins: "" };
  return (league) => ({ ...league, bowlers: [...league.bowlers, bowler] });
}

export function changingBowler(id: number, changes: Partial<WrittenBowler>): Change {
  return (league) => ({
    ...league,
    bowlers: league.bowlers.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  });
}

export function withoutBowler(id: number): Change {
  return (league) => ({ ...league, bowlers: league.bowlers.filter((each) => each.id !== id) });
}

export function withWeek(week: WrittenWeek): Change {
  return (league) => ({
    ...league,
    weeks: [...league.weeks, week].sort((a, b) => a.number - b.number),
  });
}

export function withoutWeek(number: number): Change {
  return (league) => ({ ...league, weeks: league.weeks.filter((week) => week.number !== number) });
}

export function changingLineups(
  number: number,
  change: (lineups: WrittenLineUp[]) => WrittenLineUp[],
): Change {
  return (league) => ({
    ...league,
    weeks: league.weeks.map((week) =>
      week.number === number ? { number, lineups: change(week.lineups) } : week,
    ),
  });
}

export function changingLineup(
  week: number,
  team: number,
  change: (old: WrittenLineUp) => WrittenLineUp,
): Change {
  return changingLineups(week, (all) => all.map((old) => (old.team === team ? change(old) : old)));
}

export function changingRows(
  week: number,
  team: number,
  change: (rows: WrittenSeries[]) => WrittenSeries[],
): Change {
  return changingLineup(week, team, (lineup) => ({ ...lineup, rows: change(lineup.rows) }));
}

/** Lays a block of scores over the rows, with its top left corner at `row` and `game`. */
export function overlaid(
  rows: WrittenSeries[],
  row: number,
  game: number,
  block: string[][],
): WrittenSeries[] {
  return rows.map((old, at) => {
    const [bowler, scores] = old;
    const laid = block[at - row];
    if (!laid) return old;
    const length = Math.max(scores.length, game + laid.length);
    return [bowler, Array.from({ length }, (_, at) => laid[at - game] ?? scores[at] ?? "")];
  });
}
