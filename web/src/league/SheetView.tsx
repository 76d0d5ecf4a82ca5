// The sheets of any finished week: to read, print and save, and to ask about.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Chart } from "../ui/Chart";
import { say } from "../ui/Toast";
import { download } from "../ui/download";
import { usePrinting } from "../ui/printing";
import { sentence } from "../ui/sentence";
import { Mistakes, Notes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import { PartView, Sections } from "./PartView";
import {
  type Part,
  type SheetFormat,
  type SheetRequest,
  type WantedSheet,
  type WrittenBowler,
  type WrittenTeam,
  engine,
  orCause,
} from "./engine";

interface Props extends ViewProps {
  /** Undo and how far the scores have come, which here give way to the standings. */
  status: VNode;
  onNewLeague: (text: string) => void;
}

const SHEETS = [
  ["standings", "Standings"],
  ["recaps", "Recap forms"],
  ["end", "The season's end"],
] as const;

const FORMATS = [
  ["html", "Save"],
  ["xlsx", "Excel"],
  ["csv", "CSV"],
] as const;

function byName<T extends { name: string }>(items: T[]): T[] {
  return items.filter(({ name }) => name.trim()).sort((a, b) => a.name.localeCompare(b.name));
}

/** `chosen` is a kind of sheet, or the id of the bowler whose record it is. */
function wantedSheet(chosen: string): WantedSheet {
  const [kind] = SHEETS.find(([kind]) => kind === chosen) ?? [];
  return kind ? { kind } : { kind: "record", bowler: Number(chosen) };
}

function FileKeys({ text, request }: { text: string; request: SheetRequest }): VNode {
  const print = usePrinting(() => engine.sheetFile(text, [request, "html"]).content as string);
  const save = (format: SheetFormat): void => {
    const file = orCause(() => engine.sheetFile(text, [request, format]));
    if (typeof file === "string") return say(sentence(file));
    const { name, type, content } = file;
    download(name, type, typeof content === "string" ? content : Uint8Array.from(content));
  };
  return (
    <>
      <button onClick={print}>Print</button>
      {FORMATS.map(([format, name]) => (
        <button key={format} onClick={() => save(format)}>
          {name}
        </button>
      ))}
    </>
  );
}

function LookUp({ text, league, week }: ViewProps & { week: number }): VNode {
  const [chosen, setChosen] = useState("");
  const [kind, id] = chosen.split(" ") as ["bowler" | "team" | "", string];
  const working = useMemo(
    () => (kind ? engine.working(text, { week, kind, id: Number(id) }) : null),
    [text, week, chosen],
  );
  const options = (kind: string, items: (WrittenTeam | WrittenBowler)[]): VNode[] =>
    byName(items).map(({ id, name }) => (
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
  const { text, league, review, lastWeek, status, onNewLeague } = props;
  const [chosenWeek, setWeek] = useState<number>();
  const [chosen, setChosen] = useState("standings");
  const weeks = league.weeks.map(({ number }) => number).filter((number) => number <= lastWeek);
  const week = weeks.find((week) => week === chosenWeek) ?? lastWeek;
  const request = { week, sheet: wantedSheet(chosen) };
  const sheet = useMemo(() => orCause(() => engine.sheet(text, request)), [text, week, chosen]);
  const choices = (
    <div class="chips sheet-choices">
      <select
        aria-label="Which sheet"
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {SHEETS.map(([kind, name]) => (
          <option key={kind} value={kind}>
            {name}
          </option>
        ))}
        <optgroup label="A bowler's record">
          {byName(league.bowlers).map(({ id, name }) => (
            <option key={id} value={id}>
              Record of {name}
            </option>
          ))}
        </optgroup>
      </select>
      <select
        aria-label="Week"
        value={week}
        onChange={(event) => setWeek(Number(event.currentTarget.value))}
      >
        {weeks.map((week) => (
          <option key={week} value={week}>
            After week {week}
          </option>
        ))}
      </select>
    </div>
  );
  if (typeof sheet === "string") {
    return (
      <>
        {choices}
        <p class="fault">There is no such sheet: {sheet}.</p>
        {status}
      </>
    );
  }
  const { parts, subtitle, warning } = sheet;
  const isStandings = chosen === "standings";
  // On a phone, the standings come before the keys.
  const aboveKeys = parts.filter(({ id }) => isStandings && id === "standings");
  const draw = (part: Part): VNode => <PartView key={part.heading} part={part} />;
  return (
    <>
      {choices}
      {warning && <p class="fault">{warning}</p>}
      {aboveKeys.map(draw)}
      <div class="chips sheet-keys">
        <p class="hint">{subtitle}</p>
        <FileKeys text={text} request={request} />
      </div>
      {status}
      {chosen === "end" && (
        <div class="notice">
          <p>A new league, from these teams and averages.</p>
          <button onClick={() => onNewLeague(engine.nextSeason(text, week))}>
            Start next season
          </button>
        </div>
      )}
      {isStandings && <Notes notes={review.notes} />}
      {isStandings && <LookUp {...props} week={week} />}
      {parts.filter((part) => !aboveKeys.includes(part)).map(draw)}
    </>
  );
}

/** There are forms for week 1 as soon as two teams have bowlers. */
function FirstForms({ text }: ViewProps): VNode | null {
  const request: SheetRequest = { week: 0, sheet: { kind: "recaps" } };
  const forms = useMemo(() => orCause(() => engine.sheet(text, request)), [text]);
  if (typeof forms === "string") return null;
  return (
    <div class="chips sheet-keys">
      <p class="hint">The recap forms for week 1, to write the scores on:</p>
      <FileKeys text={text} request={request} />
    </div>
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
          <FirstForms {...props} />
        </>
      )}
    </>
  );
}
