import type { VNode } from "preact";

import type { Fault } from "../engine";
import { Tile } from "../mahjong/Tile";
import { sentence } from "./sentence";

/** The engine quotes text in backticks. */
function withCode(text: string): (VNode | string)[] {
  const parts = sentence(text).split("`");
  return parts.map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part));
}

export function FaultNote({ fault: { message, place, help, tile } }: { fault: Fault }): VNode {
  return (
    <div class="fault">
      {tile && <Tile tile={tile} />}
      <p>
        <strong>{withCode(message)}</strong>
      </p>
      {place && (
        <p class="place" aria-hidden="true">
          {place[0]}
          <mark>{place[1]}</mark>
          {place[2]}
        </p>
      )}
      {help && <p>{withCode(help)}</p>}
    </div>
  );
}
