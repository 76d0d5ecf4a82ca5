import type { VNode } from "preact";

import { Tile, spoken } from "./Tile";
import type { RiichiView } from "./engine";

interface Props {
  view: RiichiView;
  hand: string;
  isStale: boolean;
  onHand: (hand: string, what: string) => void;
}

/** Chooses the tile that a complete hand won on, if there is a choice. */
export function WinningTile({ view, hand, isStale, onHand }: Props): VNode | null {
  if (view.winners.length < 2 || !(view.verdict.wins || view.verdict.fault)) return null;
  return (
    <div class="winners" role="group" aria-label="The winning tile" inert={isStale}>
      <span aria-hidden="true">Won on</span>
      <div class="row">
        {view.winners.map(({ tile, text }) => (
          <button
            key={tile}
            class="tile-key"
            aria-label={`Won on ${spoken(tile)}`}
            aria-pressed={tile === view.closed.at(-1)?.tile}
            onClick={() => onHand(text ?? hand, `Won on ${spoken(tile)}`)}
          >
            <Tile tile={tile} />
          </button>
        ))}
      </div>
    </div>
  );
}
