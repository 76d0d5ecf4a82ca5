// Draws the documents in which the engine explains every answer.

import type { VNode } from "preact";

import type * as Types from "../engine";
import { TileGroups, WantedTiles } from "../mahjong/tiles";
import { Text } from "./Text";

function Table({ columns, rows, total }: Types.Table): VNode {
  const alignment = (column: number): string | undefined =>
    columns[column]?.has_figures ? "amount" : undefined;
  const row = (cells: Types.Cell[], key: number): VNode => (
    <tr key={key}>
      {cells.map(({ text, notes }, column) => (
        <td key={column} class={alignment(column)}>
          <Text text={text} />
          {notes.map((note, at) => (
            <small key={at}>
              <Text text={note} />
            </small>
          ))}
        </td>
      ))}
    </tr>
  );
  const hasHeadings = columns.some(({ heading }) => heading);
  return (
    <table class={hasHeadings ? undefined : "amounts"}>
      {hasHeadings && (
        <thead>
          <tr>
            {columns.map(({ heading }, column) => (
              <th key={column} class={alignment(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>{rows.map(row)}</tbody>
      {total && <tfoot>{row(total, 0)}</tfoot>}
    </table>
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
