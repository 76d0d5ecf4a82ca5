import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Played, type Throw, engine, sure } from "../engine";
import { TAKES_QUICK_TAPS } from "../ui/taps";

const ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

interface Props {
  /** Tells one ball from the next, for which the pins are tapped afresh. */
  turn: string;
  played: Played;
  standing: number[];
  /** The leave that is being corrected. */
  recorded: number[];
  onBall: (ball: Throw) => void;
}

export function PinDeck({ turn, played, standing, recorded, onBall }: Props): VNode {
  const [tapped, setTapped] = useState<{ turn: string; left: number[] }>();
  const left = tapped?.turn === turn ? tapped.left : recorded;
  const setLeft = (left: number[]): void => setTapped({ turn, left });
  const enter = (ball: Throw): void => {
    setTapped(undefined);
    onBall(ball);
  };
  const knocked = sure(engine.knock({ played, left }));
  const toggle = (pin: number): void =>
    setLeft(left.includes(pin) ? left.filter((other) => other !== pin) : [...left, pin]);
  return (
    <div class="deck">
      <div class="pins" role="group" aria-label="The pins left standing">
        {ROWS.map((row) => (
          <div key={row[0]}>
            {row.map((pin) => (
              <button
                key={pin}
                aria-label={`Pin ${pin}`}
                aria-pressed={left.includes(pin)}
                disabled={!standing.includes(pin)}
                onClick={() => toggle(pin)}
              >
                {pin}
              </button>
            ))}
          </div>
        ))}
      </div>
      <div class="knocked">
        <p role="status">{knocked.verdict ?? "Tap the pins left standing"}.</p>
        <button
          {...TAKES_QUICK_TAPS}
          onClick={() => enter(sure(engine.knock({ played, left: standing })).ball)}
        >
          Miss
        </button>
        {/* A quick tap repeats a strike, but never follows “8 pins” with a spare. */}
        <button
          key={knocked.name}
          class="primary"
          {...TAKES_QUICK_TAPS}
          onClick={() => enter(knocked.ball)}
        >
          Enter {knocked.name}
        </button>
      </div>
    </div>
  );
}
