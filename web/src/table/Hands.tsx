// The hands and rulings so far. A tap on one corrects it.

import type { VNode } from "preact";

import type { TableView } from "./engine";
import { signed, withMinus } from "./game";

function Delta({ points }: { points: number }): VNode {
  const tone = points === 0 ? "faint" : points > 0 ? "good" : "bad";
  return <span data-tone={tone}>{signed(points)}</span>;
}

export function Deltas({ names, deltas }: { names: string[]; deltas: number[] }): VNode {
  return (
    <div class="by-player">
      {names.map((name, seat) => (
        <span key={seat}>
          <bdi>{name}</bdi> <Delta points={deltas[seat]!} />{" "}
        </span>
      ))}
    </div>
  );
}

interface Props {
  view: TableView;
  onCorrect: (at: number) => void;
}

export function Hands({ view: { seats, steps, waiting }, onCorrect }: Props): VNode {
  return (
    <section class="hands" aria-label="The hands">
      <div class="by-player" aria-hidden="true">
        {seats.map(({ name }, seat) => (
          <bdi key={seat}>{name}</bdi>
        ))}
      </div>
      <ol>
        {steps.map(({ title, honba, told, deltas, scores }, at) => (
          <li key={at}>
            <button onClick={() => onCorrect(at)}>
              <span>
                <small>{at + 1}.</small> <b>{honba > 0 ? `${title}, ${honba} honba` : title}</b>{" "}
                {told}
              </span>{" "}
              <span class="by-player">
                {scores.map((score, seat) => (
                  <span key={seat}>
                    <span class="unseen">{seats[seat]!.name}</span> {withMinus(score)}{" "}
                    <small>{deltas[seat] !== 0 && <Delta points={deltas[seat]!} />}</small>{" "}
                  </span>
                ))}
              </span>
            </button>
          </li>
        ))}
        {waiting.map((line, after) => (
          <li key={steps.length + after}>
            <button class="waiting" onClick={() => onCorrect(steps.length + after)}>
              <span>
                <small>{steps.length + after + 1}.</small> <b>Not counted</b> {line}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
