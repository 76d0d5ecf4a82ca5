// One game for each of a few bowlers: how it is changed, and how it is written in a link.

import {
  type BowlerGame,
  type ScoreboardView,
  type Throw,
  type Variant,
  engine,
  sure,
} from "../engine";
import { newId } from "../keeping/ids";
import { type Fields, fieldsOf, writeLink } from "../link";

export const MOST_BOWLERS = 6;

export interface Match {
  id: string;
  /** Both in milliseconds since 1970. */
  started: number;
  changed: number;
  variant: string;
  bowlers: BowlerGame[];
}

export function newMatch(
  variant = "tenpin",
  bowlers: BowlerGame[] = [{ name: "", balls: [] }],
): Match {
  const now = Date.now();
  return { id: newId(now), started: now, changed: now, variant, bowlers };
}

/** A bowler without a name goes by the first free number from their place on. */
export function nameOf(match: Match, bowler: number): string {
  const names = match.bowlers.map(({ name }) => name.trim());
  for (let at = 0; at <= bowler; at++) {
    let number = at + 1;
    // Someone may have kept that number from before another bowler was removed.
    while (names.includes(`Bowler ${number}`)) number++;
    names[at] ||= `Bowler ${number}`;
  }
  return names[bowler]!;
}

/** Those who stay keep the names that they went by, even if those were only numbers. */
export function withoutBowlers(match: Match, removed: number[]): Match {
  const keepsName = (at: number): boolean =>
    hasStarted(match) && removed.some((other) => other < at);
  const bowlers = match.bowlers
    .map((bowler, at) => (keepsName(at) ? { ...bowler, name: nameOf(match, at) } : bowler))
    .filter((_, at) => !removed.includes(at));
  return { ...match, bowlers };
}

export function variantOf(id: string): Variant {
  return engine.variants().find((variant) => variant.id === id)!;
}

export function hasStarted(match: Match): boolean {
  return match.bowlers.some(({ balls }) => balls.length > 0);
}

export function withBalls(match: Match, bowler: number, balls: Throw[]): Match {
  const bowlers = match.bowlers.map((old, at) => (at === bowler ? { ...old, balls } : old));
  return { ...match, bowlers, started: hasStarted(match) ? match.started : Date.now() };
}

/** Throws if the match breaks a rule. */
export function scoreboardOf(match: Match): ScoreboardView {
  if (match.bowlers.length < 1 || match.bowlers.length > MOST_BOWLERS) {
    throw new Error(`it has ${match.bowlers.length} bowlers, not 1 to ${MOST_BOWLERS}`);
  }
  const bowlers = match.bowlers.map((bowler, at) => ({ ...bowler, name: nameOf(match, at) }));
  return sure(engine.scoreboard({ variant: match.variant, bowlers }));
}

export function withoutLastBall(match: Match, bowler: number): Match {
  return withBalls(match, bowler, match.bowlers[bowler]!.balls.slice(0, -1));
}

export function writtenBall({ mark, left }: Throw): string {
  return left ? `${mark}_${left}` : mark;
}

/** Undo's text has no date. */
export function matchLink({ variant, bowlers }: Match, played?: number): string {
  const fields = bowlers.flatMap(({ name, balls }): Fields => [
    ["name", name],
    ["balls", balls.map(writtenBall).join(",")],
  ]);
  const gone = bowlers.flatMap(({ gone }, at): Fields => (gone ? [["gone", String(at + 1)]] : []));
  const late = bowlers.flatMap(({ late }, at): Fields =>
    late ? [["late", `${at + 1}_${late}`]] : [],
  );
  const date: Fields = played === undefined ? [] : [["played", String(Math.floor(played))]];
  return writeLink("bowling", [["variant", variant], ...fields, ...gone, ...late, ...date]);
}

/** Throws if the fields are not those of a legal match. */
export function readMatch(fields: Fields): Match {
  if (
    !/^variant(,name,balls)*(,gone)*(,late)*(,played)?$/.test(fields.map(([name]) => name).join())
  ) {
    throw new Error("it should give a variant, then each bowler's name and balls");
  }
  const all = (wanted: string): string[] =>
    fields.filter(([name]) => name === wanted).map(([, value]) => value);
  const ball = (written: string): Throw => {
    const [mark = "", ...left] = written.split("_");
    return left.length > 0 ? { mark, left: left.join("_") } : { mark };
  };
  const lateness = (at: number): { late?: number } => {
    const written = all("late").find((late) => late.startsWith(`${at + 1}_`));
    return written && /^\d_[1-9]$/.test(written) ? { late: Number(written.at(-1)) } : {};
  };
  const names = all("name");
  const bowlers = all("balls").map((balls, at) => ({
    name: names[at]!,
    balls: balls ? balls.split(",").map(ball) : [],
    ...(all("gone").includes(String(at + 1)) && { gone: true }),
    ...lateness(at),
  }));
  if (bowlers.filter(({ gone }) => gone).length !== all("gone").length) {
    throw new Error("its “gone” is not one of its bowlers");
  }
  if (bowlers.filter(({ late }) => late).length !== all("late").length) {
    throw new Error("its “late” is not one of its bowlers with a count of frames");
  }
  const [played = String(Date.now())] = all("played");
  if (!/^\d{1,13}$/.test(played)) throw new Error("its “played” is not a time");
  const match = { ...newMatch(all("variant")[0], bowlers), started: Number(played) };
  scoreboardOf(match);
  return match;
}

/** The same match, in the state that `link` shows. Throws if the link is damaged. */
export function asInLink(match: Match, link: string): Match {
  const { variant, bowlers } = readMatch(fieldsOf("bowling", link) ?? []);
  return { ...match, variant, bowlers };
}
