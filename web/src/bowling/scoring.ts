// The scorer's desk: entering, correcting and undoing balls, and saving after each.

import { useMemo, useState } from "preact/hooks";

import { type Played, type ScoreLine, type Throw, engine, sure } from "../engine";
import { type Match, scoreboardOf, withBalls, withoutLastBall } from "./match";
import { saveMatch } from "./saved";

export interface Correcting {
  bowler: number;
  frame: number;
  index: number;
  entered: Throw[];
}

/** What is only true of one state of one match. */
interface Desk {
  match: Match;
  earlier: Match[];
  /** A bowler who plays a frame out of turn. */
  picked?: { bowler: number; frame: number };
  correcting?: Correcting;
  /** The last thing done, for a screen reader. */
  said?: string;
}

export interface Scoring {
  lines: ScoreLine[];
  /** Who has won, once every game is over. */
  result: string | null;
  /** Whose ball the keypad enters, or -1 when every game is over. */
  bowler: number;
  /** That bowler's game, up to the ball being entered. */
  played: Played;
  line: ScoreLine;
  correcting: Correcting | undefined;
  said: string | undefined;
  isUnsaved: boolean;
  enter: (ball: Throw) => void;
  undo: (() => void) | null;
  pick: (bowler: number) => void;
  correct: (correcting: Correcting | undefined) => void;
  /** Shows and saves a changed match, or a new one. */
  commit: (match: Match) => void;
}

export function useScoring(match: Match, show: (match: Match) => void): Scoring {
  const [lastDesk, setDesk] = useState<Desk>({ match, earlier: [] });
  const [isUnsaved, setUnsaved] = useState(false);
  const desk: Desk = lastDesk.match === match ? lastDesk : { match, earlier: [] };
  const { correcting, picked, earlier } = desk;
  const scoreboard = useMemo(() => scoreboardOf(match), [match]);
  const { lines, nextToBowl, lastToBowl } = scoreboard;

  const isStillPicked = picked && lines[picked.bowler]?.next?.frame === picked.frame;
  const bowler = correcting?.bowler ?? (isStillPicked ? picked.bowler : (nextToBowl ?? -1));
  const { variant } = match;
  const balls = match.bowlers.at(bowler)!.balls;
  const before = correcting && [...balls.slice(0, correcting.index), ...correcting.entered];
  const played = { variant, balls: before ?? balls };

  const commit = (next: Match, rest: Partial<Desk> = {}): void => {
    const stamped = { ...next, changed: Math.max(Date.now(), match.changed + 1) };
    setUnsaved(!saveMatch(stamped));
    setDesk({ match: stamped, earlier: next.id === match.id ? [...earlier, match] : [], ...rest });
    show(stamped);
  };
  const enter = (ball: Throw): void => {
    if (!correcting) {
      const thrown = [...balls, ball];
      const { frames, total } = sure(engine.scoreLine({ variant, balls: thrown }));
      const said = `${frames.at(-1)?.balls.at(-1)?.spoken}, total ${total}.`;
      return commit(withBalls(match, bowler, thrown), { picked, said });
    }
    const { index } = correcting;
    const entered = [...correcting.entered, ball];
    const corrected = sure(engine.correct({ played: { variant, balls }, index, entered }));
    if (corrected.done)
      commit(withBalls(match, bowler, corrected.balls), { picked, said: "Corrected." });
    else setDesk({ ...desk, correcting: { ...correcting, entered: corrected.balls.slice(index) } });
  };
  const undo = (): void => {
    const previous = earlier.at(-1) ?? withoutLastBall(match, lastToBowl!);
    commit(previous, { earlier: earlier.slice(0, -1), picked, said: "Undone." });
  };
  return {
    lines,
    result: scoreboard.result,
    bowler,
    played,
    line: correcting ? sure(engine.scoreLine(played)) : lines.at(bowler)!,
    correcting,
    said: desk.said,
    isUnsaved,
    enter,
    undo: !correcting && (earlier.length > 0 || lastToBowl !== null) ? undo : null,
    pick: (bowler) => {
      const frame = lines[bowler]?.next?.frame;
      if (frame) setDesk({ match, earlier, picked: { bowler, frame } });
    },
    correct: (correcting) => setDesk({ match, earlier, picked, correcting }),
    commit,
  };
}
