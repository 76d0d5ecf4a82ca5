// Changes to a league. Each leaves the old league as it was, and shares with it what is the same.

import type { Deed } from "../keeping/history";
import type {
  Ledger,
  WrittenAdjustment,
  WrittenBowler,
  WrittenLineUp,
  WrittenSeries,
  WrittenTeam,
  WrittenWeek,
} from "./engine";

export type Change = (league: Ledger) => Ledger;
export type Edit = (change: Change, deed: Deed) => void;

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

export function changingTeam(id: number, changes: Partial<WrittenTeam>): Change {
  return (league) => ({
    ...league,
    teams: league.teams.map((team) => (team.id === id ? { ...team, ...changes } : team)),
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

/** Its bowlers stay, without a team. Its adjustments go with it. */
export function withoutTeam(id: number): Change {
  return (league) => ({
    ...league,
    teams: league.teams.filter((team) => team.id !== id),
    bowlers: league.bowlers.map((each) => (each.team === id ? { ...each, team: null } : each)),
    adjustments: league.adjustments?.filter(({ team }) => team !== id),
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

export function changingAdjustments(
  change: (all: WrittenAdjustment[]) => WrittenAdjustment[],
): Change {
  return (league) => ({ ...league, adjustments: change(league.adjustments ?? []) });
}

/** Adds the week to those that the rules call roll-offs, or takes it from them. */
export function markingRollOff(week: number, isRollOff: boolean): Change {
  return (league) => {
    const listed = league.rules.roll_offs?.split(/[\s,]+/) ?? [];
    const others = listed.filter((each) => each !== "" && each !== String(week));
    return withRule("roll_offs", [...others, ...(isRollOff ? [week] : [])].join(", "))(league);
  };
}

/** It takes the place of any week of its number. */
export function withWeek(week: WrittenWeek): Change {
  return (league) => ({
    ...league,
    weeks: [...withoutWeek(week.number)(league).weeks, week].sort((a, b) => a.number - b.number),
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

/** A team that named it has a bye. */
export function withoutLineup(week: number, team: number): Change {
  const parted = pairing(week, team, null);
  const left = changingLineups(week, (all) => all.filter((each) => each.team !== team));
  return (league) => left(parted(league));
}

/** The same changes to the line-ups of all these teams. */
export function changingMatch(
  week: number,
  teams: number[],
  changes: Partial<WrittenLineUp>,
): Change {
  return changingLineups(week, (all) =>
    all.map((old) => (teams.includes(old.team) ? { ...old, ...changes } : old)),
  );
}

/**
 * A postponed match is bowled after the last week that counts, so it changes none up to then. One
 * that has every score was postponed by mistake, and keeps its time.
 */
export function makingUp(week: number, teams: number[], lastWeek: number | null): Change {
  return changingLineups(week, (all) => {
    const rows = all.filter(({ team }) => teams.includes(team)).flatMap(({ rows }) => rows);
    const wasBowled = rows.every(([, scores]) => scores.every((score) => score.trim()));
    const time = wasBowled ? {} : { bowled: Math.max(week, lastWeek ?? 0) };
    return all.map((old) =>
      teams.includes(old.team) ? { ...old, postponed: undefined, ...time } : old,
    );
  });
}

/** The two name each other, and so do those whom they leave. Without an opponent, each has a bye. */
export function pairing(week: number, team: number, opponent: number | null): Change {
  return changingLineups(week, (all) => {
    const [own = null, theirs = null] = [team, opponent].map(
      (id) => all.find((each) => each.team === id)?.opponent,
    );
    const named = new Map([
      [own, theirs],
      [theirs, own],
      [opponent, team],
      [team, opponent],
    ]);
    return all.map((old) =>
      named.has(old.team) ? { ...old, opponent: named.get(old.team)! } : old,
    );
  });
}

/** Once every match has its lanes, they alone say who meets whom. */
export function withLane(week: number, team: number, lane: string): Change {
  return changingLineups(week, (old) => {
    const all = old.map((each) => (each.team === team ? { ...each, lane } : each));
    if (all.some((each) => each.opponent !== null && each.lane.trim() === "")) return all;
    return all.map((each) => (each.opponent === null ? each : { ...each, opponent: null }));
  });
}

/** The week's lowest odd lane, or null if it has no lanes. */
export function firstLane({ lineups }: WrittenWeek): number | null {
  const lanes = lineups.map(({ lane }) => Number(lane)).filter((lane) => lane > 0);
  return lanes.length === 0 ? null : (Math.min(...lanes) - 1) | 1;
}

export function shiftingLanes(week: number, by: number): Change {
  return changingLineups(week, (all) =>
    all.map((old) =>
      Number(old.lane) > 0 ? { ...old, lane: String(Number(old.lane) + by) } : old,
    ),
  );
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
    const [bowler, scores, ...handicap] = old;
    const laid = block[at - row];
    if (!laid) return old;
    const length = Math.max(scores.length, game + laid.length);
    return [
      bowler,
      Array.from({ length }, (_, at) => laid[at - game] ?? scores[at] ?? ""),
      ...handicap,
    ];
  });
}
