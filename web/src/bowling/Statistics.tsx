import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { engine, sure } from "../engine";
import { Chart } from "../ui/Chart";
import { Block } from "../ui/Document";
import type { Finished } from "./finished";

/** One bowler's figures at a time. Games of different variants are never mixed. */
export function Statistics({ finished }: { finished: Finished[] }): VNode {
  const bowlers = useMemo(
    () =>
      finished.flatMap(({ variant, games }) =>
        sure(engine.statistics({ variant: variant.id, games })).map((bowler) => ({
          ...bowler,
          variant,
        })),
      ),
    [finished],
  );
  const [chosen, setChosen] = useState(0);
  const { totals, average, figures, other_spellings } = bowlers[chosen] ?? bowlers[0]!;
  return (
    <>
      <label class="inline">
        <span>Bowler</span>
        <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
          {bowlers.map(({ name, variant }, at) => (
            <option key={at} value={at}>
              {name}, {variant.name.toLowerCase()}
            </option>
          ))}
        </select>
      </label>
      {other_spellings.length > 0 && (
        <p class="hint">
          With the games of {other_spellings.map((name) => `“${name}”`).join(" and ")}, taken for
          the same bowler.
        </p>
      )}
      <Chart title="Each game, oldest first, and the average" values={totals} level={average} />
      <Block block={figures} />
    </>
  );
}
