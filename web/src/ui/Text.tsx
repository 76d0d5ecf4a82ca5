import type { VNode } from "preact";

import type * as Types from "../engine";
import { Tile } from "../mahjong/Tile";

/** Its language picks the right glyphs, and a screen reader's voice. */
function withJapanese(text: string): (VNode | string)[] {
  const parts = text.split(/([\u3040-\u9fff]+)/);
  return parts.map((part, at) =>
    at % 2 === 1 ? (
      <span key={at} lang="ja">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** A line of a document, with each part in its tone, and its tiles drawn. */
export function Text({ text }: { text: Types.Text }): VNode {
  return (
    <>
      {text.map(({ tone, text, tiles }, at) => (
        <span key={at} data-tone={tone} class={tiles.length > 0 ? "in-text" : undefined}>
          {tiles.length > 0
            ? tiles.map((tile, at) => <Tile key={at} tile={tile} />)
            : withJapanese(text)}
        </span>
      ))}
    </>
  );
}
