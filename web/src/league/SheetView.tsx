// The standings sheet of any finished week: to read, print and save, and to ask about.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Chart } from "../ui/Chart";
import { download } from "../ui/download";
import { usePrinting } from "../ui/printing";
import { Mistakes, Notes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import { PartView, Sections } from "./PartView";
import { type WrittenBowler, type WrittenTeam, engine, orCause } from "./engine";

interface Props extends ViewProps {
  /** Undo and how far the scores have come, which here give way to the standings. */
  status: VNode;
}

function PrintButton({ text, week }: { text: string; week: number }): VNode {
  const print = usePrinting(() => engine.sheetFile(text, { week, format: "html" }).text);
  return <button onClick={print}>Print</button>;
}

function LookUp({ text, league, week }: ViewProps & { week: number }): VNode {
  const [chosen, setChosen] = useState("");
  const [kind, id] = chosen.split(" ") as ["bowler" | "team" | "", string];
  const working = useMemo(
    () => (kind ? engine.working(text, { week, kind, id: Number(id) }) : null),
    [text, week, chosen],
  );
  const options = (kind: string, items: (WrittenTeam | WrittenBowler)[]): VNode[] =>
    items
      .filter(({ name }) => name.trim())
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name }) => (
        <option key={id} value={`${kind} ${id}`}>
          {name}
        </option>
      ));
  return (
    <section class="stack" aria-label="The working">
      <label class="inline look-up">
        <span>Look up</span>
        <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">A bowler or a team</option>
          <optgroup label="Bowlers">{options("bowler", league.bowlers)}</optgroup>
          <optgroup label="Teams">{options("team", league.teams)}</optgroup>
        </select>
      </label>
      {working && working.games.length > 0 && (
        <Chart
          title="Each game, oldest first, and the average"
          values={working.games}
          level={working.average}
        />
      )}
      {working && <Sections sections={working.sections} />}
    </section>
  );
}

function WeeksSheet(props: Props & { lastWeek: number }): VNode {
  const { text, league, review, lastWeek, status } = props;
  const [chosen, setChosen] = useState<number>();
  const weeks = league.weeks.map(({ number }) => number).filter((number) => number <= lastWeek);
  const week = weeks.find((week) => week === chosen) ?? lastWeek;
  const sheet = useMemo(() => orCause(() => engine.sheet(text, week)), [text, week]);
  const save = (format: "html" | "csv"): void => {
    const file = engine.sheetFile(text, { week, format });
    download(file.name, file.type, file.text);
  };
  const choice = (
    <select
      aria-label="Week"
      value={week}
      onChange={(event) => setChosen(Number(event.currentTarget.value))}
    >
      {weeks.map((week) => (
        <option key={week} value={week}>
          After week {week}
        </option>
      ))}
    </select>
  );
  if (typeof sheet === "string") {
    return (
      <>
        <div class="chips">{choice}</div>
        <p class="fault">
          Week {week} has no sheet: {sheet}.
        </p>
        {status}
      </>
    );
  }
  const { parts, subtitle, warning } = sheet;
  const [standings, ...others] = parts;
  return (
    <>
      {warning && <p class="fault">{warning}</p>}
      {standings && <PartView part={standings}>{choice}</PartView>}
      <div class="chips sheet-keys">
        <p class="hint">{subtitle}</p>
        <PrintButton text={text} week={week} />
        <button onClick={() => save("html")}>Save</button>
        <button onClick={() => save("csv")}>CSV</button>
      </div>
      {status}
      <Notes notes={review.notes} />
      <LookUp {...props} week={week} />
      {others.map((part) => (
        <PartView key={part.heading} part={part} />
      ))}
    </>
  );
}

export function SheetView(props: Props): VNode {
  const { league, review, mistakes, goTo, onView, status } = props;
  if (review.lastWeek !== null) return <WeeksSheet {...props} lastWeek={review.lastWeek} />;
  const needsTeams = league.teams.length < 2;
  return (
    <>
      {status}
      {mistakes.length > 0 ? (
        <Mistakes mistakes={mistakes} isAway goTo={goTo} />
      ) : (
        <>
          <p>The sheet appears here once every score is in.</p>
          <div class="chips">
            <button class="primary" onClick={() => onView(needsTeams ? "teams" : "scores")}>
              {needsTeams ? "Add the teams" : "Enter the scores"}
            </button>
          </div>
        </>
      )}
    </>
  );
}
