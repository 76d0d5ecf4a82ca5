import type { VNode } from "preact";

import type { ScoredFrame } from "../engine";
import { sentence } from "../ui/sentence";
import { type Match, variantOf } from "./match";
import type { Scoring } from "./scoring";

const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

interface FrameProps {
  number: number;
  frame: ScoredFrame | undefined;
  boxes: number;
  /** The box that the next ball fills. */
  next: number | undefined;
  onCorrect: (index: number) => void;
}

function Frame({ number, frame, boxes, next, onCorrect }: FrameProps): VNode {
  const balls = frame?.balls ?? [];
  // A strike stands in the second box, as on a paper sheet.
  const skipped = number < 10 && balls[0]?.kind === "strike" ? 1 : 0;
  const contents = (
    <>
      <span class="number">{number}</span>
      <span class="marks">
        {Array.from({ length: boxes }, (_, box) => {
          const ball = balls[box - skipped];
          return (
            <span key={box} class={box + 1 === next ? "next" : undefined}>
              {ball && <b class={ball.kind}>{ball.mark}</b>}
            </span>
          );
        })}
      </span>
      <span class="running">{frame?.total}</span>
    </>
  );
  const [first] = balls;
  if (!frame || !first) {
    return (
      <div class="frame" aria-hidden="true">
        {contents}
      </div>
    );
  }
  const total = frame.total === null ? "" : `; total ${frame.total}`;
  return (
    <button
      class="frame"
      aria-label={`Frame ${number}: ${balls.map((ball) => ball.spoken).join(", ")}${total}`}
      title="Correct this frame"
      onClick={() => onCorrect(first.index)}
    >
      {contents}
    </button>
  );
}

export function Sheet({ match, scoring }: { match: Match; scoring: Scoring }): VNode {
  const { lines, correcting, line: entering } = scoring;
  const { boxes, lastFrameBoxes } = variantOf(match.variant);
  return (
    <div class={`sheet boxes-${boxes}`}>
      {scoring.namesakes && <p class="hint">{sentence(scoring.namesakes)}</p>}
      {lines.map((line, bowler) => {
        const name = scoring.names[bowler]!;
        const isUp = bowler === scoring.bowler;
        const isHalfCorrected = (number: number): boolean =>
          isUp && correcting?.frame === number && correcting.entered.length > 0;
        const shown = (number: number): ScoredFrame | undefined =>
          (isHalfCorrected(number) ? entering : line).frames[number - 1];
        return (
          <section key={bowler} class={isUp ? "line up" : "line"} aria-label={name}>
            <div class="who">
              <h3>
                <button
                  aria-pressed={isUp}
                  title="Let this bowler go next"
                  onClick={() => scoring.pick(bowler)}
                >
                  <bdi>{name}</bdi>
                </button>
              </h3>
              <p class="outlook">
                {match.bowlers[bowler]?.gone ? (
                  <span>gone home</span>
                ) : (
                  line.next && <span>best possible {line.best}</span>
                )}
                <b>{scoring.needs[bowler]}</b>
              </p>
              <strong class="total">
                <span class="unseen">Total </span>
                {line.total}
              </strong>
            </div>
            <div class="frames">
              {FRAMES.map((number) => (
                <Frame
                  key={number}
                  number={number}
                  frame={shown(number)}
                  boxes={number === 10 ? lastFrameBoxes : boxes}
                  next={isUp && entering.next?.frame === number ? entering.next.ball : undefined}
                  onCorrect={(index) =>
                    scoring.correct({ bowler, frame: number, index, entered: [] })
                  }
                />
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}
