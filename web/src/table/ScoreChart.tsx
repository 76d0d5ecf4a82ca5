import type { VNode } from "preact";

import type { TableView } from "./engine";
import { isHand } from "./game";

const WIDTH = 320;
const HEIGHT = 170;
const MARGIN = { left: 44, right: 12, top: 10, bottom: 20 };
/** The scale ends at multiples of this. */
const ROUND = 5000;
const MOST_LABELS = 10;

/** A line for each player, from the start through every hand. */
export function ScoreChart({ view: { seats, steps, start } }: { view: TableView }): VNode {
  const hands = steps.filter(isHand);
  const lines = seats.map((_, seat) => [start, ...hands.map(({ scores }) => scores[seat]!)]);
  const low = Math.floor((Math.min(...lines.flat()) - 1) / ROUND) * ROUND;
  const high = Math.ceil((Math.max(...lines.flat()) + 1) / ROUND) * ROUND;
  const width = WIDTH - MARGIN.left - MARGIN.right;
  const height = HEIGHT - MARGIN.top - MARGIN.bottom;
  const x = (at: number): number => MARGIN.left + (width * at) / hands.length;
  const y = (score: number): number => MARGIN.top + (height * (high - score)) / (high - low);
  const spoken = seats.map(({ name }, seat) => `${name}: ${lines[seat]!.join(", ")}`);
  const every = Math.ceil(hands.length / MOST_LABELS);
  const isApart = (score: number): boolean => score === start || Math.abs(y(score) - y(start)) > 10;
  return (
    <figure class="chart score-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`The scores after each hand. ${spoken.join(". ")}`}
      >
        {[low, start, high].filter(isApart).map((score) => (
          <g key={score}>
            <path class="grid" d={`M${MARGIN.left} ${y(score)}h${width}`} />
            <text x={MARGIN.left - 5} y={y(score)}>
              {score}
            </text>
          </g>
        ))}
        {hands.map(
          ({ title }, at) =>
            at % every === 0 && (
              <text key={at} class="deal" x={x(at + 1)} y={HEIGHT - MARGIN.bottom / 2}>
                {title}
              </text>
            ),
        )}
        {lines.map((line, seat) => (
          <polyline
            key={seat}
            data-seat={seat}
            points={line.map((score, at) => `${x(at)},${y(score)}`).join(" ")}
          />
        ))}
      </svg>
      <figcaption class="by-player">
        {seats.map(({ name }, seat) => (
          <span key={seat}>
            <svg viewBox="0 0 28 6" aria-hidden="true">
              <polyline data-seat={seat} points="0,3 28,3" />
            </svg>
            <bdi>{name}</bdi>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
