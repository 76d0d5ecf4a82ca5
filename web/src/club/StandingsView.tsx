// The standings, to read, print and project, and each player's season.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { sure } from "../question";
import { Chart } from "../ui/Chart";
import { Section } from "../ui/Document";
import { download } from "../ui/download";
import { usePrinting } from "../ui/printing";
import { Notes } from "./Notes";
import { Projector } from "./Projector";
import { type ViewProps, typed } from "./editing";
import { engine } from "./engine";

function Mistakes({ view, goTo }: ViewProps): VNode | null {
  const { mistakes, standings } = view;
  if (!standings.warning) return null;
  return (
    <div class="fault chips">
      <p>{standings.warning}</p>
      {mistakes.map(({ round, table }) => (
        <button key={`${round} ${table}`} onClick={() => goTo(round)}>
          Mend round {round + 1}, table {table + 1}
        </button>
      ))}
    </div>
  );
}

function Season({ text, view: { leaders } }: ViewProps): VNode {
  const [chosen, setChosen] = useState("");
  const names = leaders.map(({ name }) => name);
  const name = names.includes(chosen) ? chosen : names[0]!;
  const record = useMemo(() => sure(engine.record(text, name)), [text, name]);
  return (
    <section class="stack" aria-label="A player's season">
      <label class="inline player">
        <span>Season of</span>
        <select value={name} onChange={(event) => setChosen(typed(event))}>
          {names
            .toSorted((a, b) => a.localeCompare(b))
            .map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
        </select>
      </label>
      {record && <Chart title="The sum, game by game" values={record.sums} level={0} />}
      {record && <Section section={record.games} />}
    </section>
  );
}

export function StandingsView(props: ViewProps): VNode {
  const { text, view } = props;
  const [isProjected, setProjected] = useState(false);
  const print = usePrinting(() => sure(engine.paper(text, { kind: "standings" })));
  const save = (): void =>
    download("standings.csv", "text/csv", sure(engine.paper(text, { kind: "standings_csv" })));
  const { parts } = view.standings;
  return (
    <>
      <div class="chips sheet-keys">
        <p class="hint">{view.standings.subtitle}</p>
        <button onClick={() => setProjected(true)}>Projector</button>
        <button onClick={print}>Print</button>
        <button onClick={save}>CSV</button>
      </div>
      <Mistakes {...props} />
      <Notes notes={view.notes} />
      {parts.length > 0 ? (
        <div class="standings">
          <div class="stack">
            {parts.map(({ id, heading, sections, remark }, at) => (
              <section key={id} class="panel" aria-label={heading || "Standings"}>
                {at > 0 && <h3>{heading}</h3>}
                <Section section={sections[0]!} />
                {remark && <p class="hint">{remark}</p>}
              </section>
            ))}
          </div>
          <Season {...props} />
        </div>
      ) : (
        <p>The standings appear here with the first table's scores.</p>
      )}
      {isProjected && <Projector view={view} onClose={() => setProjected(false)} />}
    </>
  );
}
