// Draws the documents in which the engine explains every answer.

import type { VNode } from "preact";

import type * as Types from "../engine";
import { TileGroups, WantedTiles } from "../mahjong/tiles";
import { Chart } from "./Chart";
import { Fitted } from "./Fitted";
import { Text } from "./Text";

/** A short cell stays on one line, and a long one is not squeezed to a word on each. */
function lengthOf({ text }: Types.Cell): "short" | "long" | undefined {
  const letters = text.reduce((sum, span) => sum + span.text.length, 0);
  return letters <= 7 ? "short" : letters > 16 ? "long" : undefined;
}

function Table({ columns, rows, total }: Types.Table): VNode {
  const hasHeadings = columns.some(({ heading }) => heading);
  // A row is known by its first words. Only its place, or an amount, comes before them.
  const nameAt = columns.findIndex(({ has_figures }) => !has_figures);
  const figures = columns.slice(nameAt + 1);
  const hasTwoLines =
    nameAt >= 0 && figures.length > 0 && figures.every(({ has_figures }) => has_figures);
  const role = (column: number): Record<string, string | undefined> => ({
    class: columns[column]?.has_figures ? "amount" : undefined,
    "data-role": column < nameAt ? "place" : column === nameAt ? "name" : "fact",
  });
  const row = (cells: Types.Cell[], key: number): VNode => (
    <tr key={key}>
      {cells.map((cell, column) => (
        <td
          key={column}
          {...role(column)}
          data-heading={columns[column]?.heading || undefined}
          data-length={lengthOf(cell)}
        >
          <Text text={cell.text} />
          {cell.notes.map((note, at) => (
            <small key={at}>
              <Text text={note} />
            </small>
          ))}
        </td>
      ))}
    </tr>
  );
  return (
    <Fitted>
      <table
        class={hasHeadings ? undefined : "amounts"}
        data-two-lines={hasTwoLines || undefined}
        style={{ "--places": nameAt, "--figures": figures.length }}
      >
        {hasHeadings && (
          <thead>
            <tr>
              {columns.map(({ heading }, column) =>
                heading ? (
                  <th key={column} {...role(column)}>
                    {heading}
                  </th>
                ) : (
                  <td key={column} {...role(column)} />
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>{rows.map(row)}</tbody>
        {total && <tfoot>{row(total, 0)}</tfoot>}
      </table>
    </Fitted>
  );
}

export function Block({ block: { kind, content } }: { block: Types.Block }): VNode {
  switch (kind) {
    case "paragraph":
      return (
        <p>
          <Text text={content} />
        </p>
      );
    case "table":
      return <Table {...content} />;
    case "tiles":
      return <TileGroups groups={content} />;
    case "wanted":
      return <WantedTiles tiles={content} />;
    case "chart":
      return <Chart {...content} level={content.level ?? null} />;
    case "drawing":
      return (
        <pre>
          {content.map((line, at) => (
            <div key={at}>
              <Text text={line} />
            </div>
          ))}
        </pre>
      );
  }
}

export function Section({ section: { heading, blocks } }: { section: Types.Section }): VNode {
  return (
    <div class="section">
      {heading && (
        <h3>
          <Text text={heading} />
        </h3>
      )}
      {blocks.map((block, at) => (
        <Block key={at} block={block} />
      ))}
    </div>
  );
}

export function Document({ document }: { document: Types.Document }): VNode {
  return (
    <>
      {document.sections.map((section, at) => (
        <Section key={at} section={section} />
      ))}
    </>
  );
}
