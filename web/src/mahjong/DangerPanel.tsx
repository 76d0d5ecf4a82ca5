// How likely each tile is to deal in to the players in riichi.

import type { VNode } from "preact";

import { Document } from "../ui/Document";
import { Later } from "../ui/Later";
import { Tile } from "./Tile";
import type { DangerView, TileDanger } from "./engine";

export function DangerTiles({ tiles }: { tiles: TileDanger[] }): VNode {
  return (
    <ol class="danger" aria-label="Danger, the safest first">
      {tiles.map(({ tile, chance, why, is_safe }) => (
        <li key={tile} title={why} data-safe={is_safe || undefined}>
          <Tile tile={tile} />
          {chance}
        </li>
      ))}
    </ol>
  );
}

export function DangerPanel({ danger }: { danger: DangerView }): VNode {
  return (
    <>
      <h2>Danger, the safest first</h2>
      <DangerTiles tiles={danger.tiles} />
      <Later summary="Why, and what it leaves out">
        <Document document={danger.working} />
      </Later>
    </>
  );
}
