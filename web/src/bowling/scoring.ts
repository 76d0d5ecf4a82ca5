// The scorer's desk: entering, correcting and undoing balls, and saving after each.

import { useMemo, useState } from "preact/hooks";

import {
  type Kept,
  type Played,
  type ScoreLine,
  type ScoreboardView,
  type Throw,
  engine,
  sure,
} from "../engine";
import {
  type History,
  type Undoing,
  changed,
  startedAt,
  stepBetween,
  undoable,
} from "../keeping/history";
import { causeOf } from "../link";
import { type Match, asInLink, matchLink, scoreboardOf, withBalls, withoutLastBall } from "./match";
import { historyOf, saveMatch } from "./saved";

export interface Correcting {
  bowler: number;
  frame: number;
  index: number;
  entered: Throw[];
  /** The way to finish with the frame's other balls as they were. */
  kept?: Kept | null;
}

/** What is only true of one state of one match. */
interface Desk {
  /** A bowler who plays a frame out of turn. */
  picked?: { bowler: number; frame: number };
  correcting?: Correcting;
  /** The last thing done, for a screen reader. */
  said?: string;
  /** A side of the last thing done that the scorer may not expect. */
  warning?: string | null;
}

export interface Scoring extends ScoreboardView, Desk {
  /** Whose ball the keypad enters, or -1 when every game is over. */
  bowler: number;
  /** That bowler's game, up to the ball being entered. */
  played: Played;
  line: ScoreLine;
  undoing: Undoing;
  enter: (ball: Throw) => void;
  pick: (bowler: number) => void;
  correct: (correcting: Correcting | undefined) => void;
  /** Ends the correction with these as the bowler's balls. */
  settle: (balls: Throw[]) => void;
  /** Gives a bowler another whole game. */
  retype: (bowler: number, balls: Throw[]) => void;
  /** Shows and saves a new match, or one with other bowlers. `what` names the change for Undo. */
  commit: (match: Match, what: string) => void;
}

/** Such as `a strike by Ana in frame 3`. */
function lastBallOf(name: string, { frames }: ScoreLine): string {
  return `${frames.at(-1)?.balls.at(-1)?.phrase} by ${name} in frame ${frames.length}`;
}

/** Where a history runs out, as in a game from a link, Undo goes on with the latest ball. */
function backToFirstBall(match: Match, { lines, names, lastToBowl }: ScoreboardView): History {
  const history = historyOf(match);
  if (history.past.length > 0 || lastToBowl === null) return history;
  const earlier = matchLink(withoutLastBall(match, lastToBowl));
  const what = lastBallOf(names[lastToBowl]!, lines[lastToBowl]!);
  return { ...history, past: [stepBetween(history.text, earlier, what)] };
}

/** Notes who trails the lane. Those behind its `round`, if that is given, have only just come. */
function withLatecomers(match: Match, round?: number): Match {
  const { late } = sure(engine.scoreboard({ ...match, round }));
  const bowlers = match.bowlers.map((bowler, at) => ({ ...bowler, late: late[at] || undefined }));
  return { ...match, bowlers };
}

export function useScoring(match: Match, show: (match: Match) => void): Scoring {
  const [lastDesk, setLastDesk] = useState<{ of: Match; desk: Desk }>();
  const desk = lastDesk?.of === match ? lastDesk.desk : {};
  const setDesk = (desk: Desk): void => setLastDesk({ of: match, desk });
  const { correcting, picked } = desk;
  const scoreboard = useMemo(() => scoreboardOf(match), [match]);
  const { lines, names, nextToBowl } = scoreboard;

  const isStillPicked = picked && lines[picked.bowler]?.next?.frame === picked.frame;
  const bowler = correcting?.bowler ?? (isStillPicked ? picked.bowler : (nextToBowl ?? -1));
  const { variant } = match;
  const balls = match.bowlers.at(bowler)!.balls;
  const before = correcting && [...balls.slice(0, correcting.index), ...correcting.entered];
  const played = { variant, balls: before ?? balls };

  const save = (next: Match, history: History, desk: Desk): void => {
    const stamped = { ...next, changed: Math.max(Date.now(), match.changed + 1) };
    setLastDesk({ of: stamped, desk });
    show(stamped);
    saveMatch(stamped, history);
  };
  const commit = (edited: Match, what: string, desk: Desk = {}, round?: number): void => {
    const next = withLatecomers(edited, round);
    const link = matchLink(next);
    const isNew = next.id !== match.id;
    save(next, isNew ? startedAt(link) : changed(historyOf(match), link, { what }), desk);
  };
  const travel = (history: History): void => {
    try {
      save(asInLink(match, history.text), history, { picked });
    } catch (error) {
      const warning = `this game's history is damaged (${causeOf(error)}), and starts afresh`;
      save(match, startedAt(matchLink(match)), { warning });
    }
  };
  const settle = (balls: Throw[], warning?: string | null): void => {
    const what = `correcting ${names[bowler]}'s frame ${correcting?.frame}`;
    commit(withBalls(match, bowler, balls), what, { picked, said: "Corrected.", warning });
  };
  const enter = (ball: Throw): void => {
    if (!correcting) {
      const thrown = [...balls, ball];
      const line = sure(engine.scoreLine({ variant, balls: thrown }));
      const said = `${line.frames.at(-1)?.balls.at(-1)?.spoken}, total ${line.total}.`;
      const what = lastBallOf(names[bowler]!, line);
      return commit(withBalls(match, bowler, thrown), what, { picked, said });
    }
    const { index } = correcting;
    const entered = [...correcting.entered, ball];
    const corrected = sure(engine.correct({ played: { variant, balls }, index, entered }));
    if (corrected.done) settle(corrected.balls, corrected.dropped);
    else setDesk({ picked, correcting: { ...correcting, entered, kept: corrected.kept } });
  };
  return {
    ...scoreboard,
    ...desk,
    bowler,
    played,
    line: correcting ? sure(engine.scoreLine(played)) : lines.at(bowler)!,
    undoing: undoable(backToFirstBall(match, scoreboard), travel),
    enter,
    pick: (bowler) => {
      const frame = lines[bowler]?.next?.frame;
      if (frame && !match.bowlers[bowler]?.gone) setDesk({ picked: { bowler, frame } });
    },
    correct: (correcting) => setDesk({ picked, correcting }),
    settle,
    retype: (bowler, balls) =>
      commit(withBalls(match, bowler, balls), `typing ${names[bowler]}'s game`),
    commit: (next, what) =>
      commit(next, what, {}, next.id === match.id ? (scoreboard.round ?? undefined) : undefined),
  };
}
