// How one file was read, with the choices that have it read another way.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { VERBATIM } from "../ui/controls";
import { sentence } from "../ui/sentence";
import { Mistakes, Notes } from "./Mistakes";
import { weekNumber } from "./edits";
import type { FileChoices, FileReading, Imported, TableReading } from "./engine";

interface WeekProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function WeekField({ label, value, onChange }: WeekProps): VNode {
  return (
    <label class="inline first-week">
      <span>{label}</span>
      <input
        {...VERBATIM}
        inputMode="numeric"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface ChoicesProps {
  choices: FileChoices;
  columnNames: Imported["columnNames"];
  onChoices: (choices: FileChoices) => void;
}

function Columns({
  table,
  choices,
  columnNames,
  onChoices,
}: ChoicesProps & { table: TableReading }): VNode {
  const length = Math.max(
    ...table.columns.map(({ index }) => index + 1),
    choices.columns?.length ?? 0,
  );
  const found = (at: number): string =>
    table.columns.find(({ index }) => index === at)?.name ?? "-";
  const names = Array.from({ length }, (_, at) =>
    choices.columns ? (choices.columns[at] ?? "-") : found(at),
  );
  return (
    <table>
      <caption class="hint">{sentence(table.caption)}</caption>
      <tbody>
        {table.columns.map(({ index, column, header, name, meaning }) => (
          <tr key={column}>
            <td class="hint">{column}</td>
            <th scope="row">{header}</th>
            <td>
              <select
                aria-label={`Column ${column} is`}
                value={names[index]}
                onChange={({ currentTarget: { value } }) =>
                  onChoices({ ...choices, columns: names.with(index, value) })
                }
              >
                {!columnNames.some(([each]) => each === name) && (
                  <option value={name}>{meaning}</option>
                )}
                {columnNames.map(([name, meaning]) => (
                  <option key={name} value={name}>
                    {meaning}
                  </option>
                ))}
              </select>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DetailsProps extends ChoicesProps {
  reading: FileReading;
  /** Whether the files as a whole have a fault that lies in this one. */
  isAtFault: boolean;
  showsColumns: boolean;
}

export function FileDetails({ reading, isAtFault, showsColumns, ...props }: DetailsProps): VNode {
  const { choices, onChoices } = props;
  const { holds, sheets, tables, notes, faults } = reading;
  const [week, setWeek] = useState<string>();
  const isDated = tables.some(({ columns }) =>
    columns.some(({ name }) => /^(week|date)/.test(name)),
  );
  const chosenSheets = choices.sheets ?? sheets;
  const toggle = (sheet: string): void =>
    onChoices({
      ...choices,
      sheets: sheets.filter((each) => chosenSheets.includes(each) !== (each === sheet)),
    });
  return (
    <>
      {holds && <p class="hint">{sentence(holds)}</p>}
      <Mistakes mistakes={faults} isAway />
      {sheets.length > 1 && (
        <div class="chips" role="group" aria-label="Sheets to read">
          {sheets.map((sheet) => (
            <label key={sheet} class="inline">
              <input
                type="checkbox"
                checked={chosenSheets.includes(sheet)}
                onChange={() => toggle(sheet)}
              />
              {sheet}
            </label>
          ))}
        </div>
      )}
      {((isAtFault && !isDated) || week !== undefined) && (
        <WeekField
          label="This file is week"
          value={week ?? ""}
          onChange={(week) => {
            setWeek(week);
            onChoices({ ...choices, week: weekNumber(week) });
          }}
        />
      )}
      {tables.length > 0 && (
        <details open={showsColumns || isAtFault || faults.length > 0 || choices.columns !== null}>
          <summary>What each column was taken for</summary>
          {tables.map((table, at) => (
            <Columns key={at} {...props} table={table} />
          ))}
          {choices.columns && (
            <div class="notice">
              <p class="hint">Your choice holds for every table in this file.</p>
              <button onClick={() => onChoices({ ...choices, columns: null })}>Reset</button>
            </div>
          )}
        </details>
      )}
      <Notes notes={notes} />
    </>
  );
}
