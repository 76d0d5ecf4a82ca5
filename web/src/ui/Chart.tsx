import type { VNode } from "preact";

const WIDTH = 300;
const HEIGHT = 130;
const MARGIN = { left: 30, right: 8, top: 10, bottom: 10 };
/** The scale ends at multiples of this. */
const ROUND = 25;
const MOST_DOTS = 60;

interface Props {
  title: string;
  values: number[];
  /** Drawn as a dashed line. */
  level: number | null;
}

/** A line through some values, in their order. */
export function Chart({ title, values, level }: Props): VNode {
  const all = level === null ? values : [...values, level];
  const low = Math.floor(Math.min(...all) / ROUND) * ROUND;
  const high = Math.max(Math.ceil(Math.max(...all) / ROUND) * ROUND, low + ROUND);
  const width = WIDTH - MARGIN.left - MARGIN.right;
  const height = HEIGHT - MARGIN.top - MARGIN.bottom;
  const x = (at: number): number => MARGIN.left + (width * (at + 0.5)) / values.length;
  const y = (value: number): number => MARGIN.top + (height * (high - value)) / (high - low);
  const across = (value: number): string => `M${MARGIN.left} ${y(value)}h${width}`;
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}: ${values.join(", ")}`}
      >
        {[low, high].map((value) => (
          <g key={value}>
            <path class="grid" d={across(value)} />
            <text x={MARGIN.left - 5} y={y(value)}>
              {value}
            </text>
          </g>
        ))}
        {level !== null && <path class="level" d={across(level)} />}
        <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
        {values.length <= MOST_DOTS &&
          values.map((value, at) => <circle key={at} cx={x(at)} cy={y(value)} r="3" />)}
      </svg>
      <figcaption>{title}</figcaption>
    </figure>
  );
}
