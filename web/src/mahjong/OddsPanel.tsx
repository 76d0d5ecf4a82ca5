// The draws left, what the hand plays for, and how its best few discards fare.

import type { VNode } from "preact";

import { Text } from "../ui/Text";
import { Bars } from "./Bars";
import { Tile, spoken } from "./Tile";
import type { Course } from "./engine";
import type { Odds } from "./useOdds";

const WIDTH = 300;
const HEIGHT = 130;
const MARGIN = { left: 38, right: 10, top: 10, bottom: 20 };
const TITLE = "Mean points as the draws run out, if the hand is still the same";

function CourseChart({ courses }: { courses: Course[] }): VNode {
  const draws = courses[0]!.points.length - 1;
  const most = Math.max(1, ...courses.flatMap(({ points }) => points));
  const width = WIDTH - MARGIN.left - MARGIN.right;
  const height = HEIGHT - MARGIN.top - MARGIN.bottom;
  const x = (made: number): number => MARGIN.left + (width * made) / draws;
  const y = (points: number): number => MARGIN.top + height * (1 - points / most);
  const described = courses.map(
    ({ discard, points }) => `${discard ? spoken(discard) : "the hand"}: ${points.join(", ")}`,
  );
  const ticks = Array.from({ length: draws + 1 }, (_, left) => left).filter(
    (left) => (draws - left) % Math.ceil(draws / 6) === 0,
  );
  return (
    <figure class="chart courses">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${TITLE}. ${described.join("; ")}`}
      >
        {[0, most].map((points) => (
          <g key={points}>
            <path class="grid" d={`M${MARGIN.left} ${y(points)}h${width}`} />
            <text x={MARGIN.left - 5} y={y(points)}>
              {points}
            </text>
          </g>
        ))}
        {ticks.map((left) => (
          <text key={left} class="tick" x={x(draws - left)} y={HEIGHT - MARGIN.bottom / 2}>
            {left}
          </text>
        ))}
        {courses.map(({ discard, points }, rank) => (
          <polyline
            key={discard}
            data-rank={rank}
            points={points.map((each, made) => `${x(made)},${y(each)}`).join(" ")}
          />
        ))}
      </svg>
      <figcaption>
        {courses.map(
          ({ discard }, rank) =>
            discard && (
              <span key={discard} class="legend" data-rank={rank}>
                <Tile tile={discard} />
              </span>
            ),
        )}
        <span>{TITLE}</span>
      </figcaption>
    </figure>
  );
}

interface Props {
  odds: Odds;
  draws: number;
  mostDraws: number;
  onDraws: (draws: number) => void;
}

export function OddsPanel({ odds, draws, mostDraws, onDraws }: Props): VNode {
  const { forecast, trouble, isWorking } = odds;
  return (
    <div class="stack odds" role="group" aria-label="The odds" aria-busy={isWorking}>
      <label class="draws">
        <span>Draws left</span>
        <input
          type="range"
          min={0}
          max={mostDraws}
          value={draws}
          onInput={({ currentTarget }) => onDraws(currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{draws}</b>
      </label>
      <p>
        {forecast && <Text text={forecast.lead} />}
        {trouble && `No odds: ${trouble}.`}
        {!forecast && !trouble && "Working out the odds…"}
      </p>
      {forecast && <Bars bars={forecast.bars} />}
      {forecast && forecast.courses.length > 0 && <CourseChart courses={forecast.courses} />}
      {forecast?.model && <p class="hint">{forecast.model}</p>}
    </div>
  );
}
