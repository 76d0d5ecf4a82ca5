// One game for each of a few bowlers: how it is changed, and how it is written in a link.

import {
  type Bowler,
  type ScoreboardView,
  type Throw,
  type Variant,
  engine,
  sure,
} from "../engine";
import { writeLink } from "../link";

export const MOST_BOWLERS = 6;

export interface Match {
  id: string;
  /** Both in milliseconds since 1970. */
  started: number;
  changed: number;
  variant: string;
  bowlers: Bowler[];
}

export function newMatch(variant = "tenpin", bowlers: Bowler[] = [{ name: "", balls: [] }]): Match {
  const now = Date.now();
  const id = now.toString(36) + Math.random().toString(36).slice(2, 8);
  return { id, started: now, changed: now, variant, bowlers };
}

export function nameOf(match: Match, bowler: number): string {
  return match.bowlers[bowler]?.name.trim() || `Bowler ${bowler + 1}`;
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
  const bowlers = match.bowlers.map(({ balls }, at) => ({ name: nameOf(match, at), balls }));
  return sure(engine.scoreboard({ variant: match.variant, bowlers }));
}

export function withoutLastBall(match: Match, bowler: number): Match {
  return withBalls(match, bowler, match.bowlers[bowler]!.balls.slice(0, -1));
}

export function matchLink({ variant, bowlers }: Match): string {
  const written = ({ mark, left }: Throw): string => (left ? `${mark}_${left}` : mark);
  const fields = bowlers.flatMap(({ name, balls }): [string, string][] => [
    ["name", name],
    ["balls", balls.map(written).join(",")],
  ]);
  return writeLink("bowling", [["variant", variant], ...fields]);
}

/** Throws if the fields are not those of a legal match. */
export function readMatch(fields: [string, string][]): Match {
  if (!/^variant(,name,balls)*$/.test(fields.map(([name]) => name).join())) {
    throw new Error("it should give a variant, then each bowler's name and balls");
  }
  const all = (wanted: string): string[] =>
    fields.filter(([name]) => name === wanted).map(([, value]) => value);
  const ball = (written: string): Throw => {
    const [mark = "", ...left] = written.split("_");
    return left.length > 0 ? { mark, left: left.join("_") } : { mark };
  };
  const names = all("name");
  const bowlers = all("balls").map((balls, at) => ({
    name: names[at]!,
    balls: balls ? balls.split(",").map(ball) : [],
  }));
  const match = newMatch(all("variant")[0], bowlers);
  scoreboardOf(match);
  return match;
}
