import type { VNode } from "preact";

import type * as Types from "../engine";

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

/** A line of a document, with each part in its tone. */
export function Text({ text }: { text: Types.Text }): VNode {
  return (
    <>
      {text.map(({ tone, text }, at) =>
        tone === "plain" ? (
          withJapanese(text)
        ) : (
          <span key={at} data-tone={tone}>
            {withJapanese(text)}
          </span>
        ),
      )}
    </>
  );
}
