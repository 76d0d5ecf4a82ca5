// A riichi hand on the felt. A tap throws a tile into the river, or takes it out of the hand.

import type { VNode } from "preact";

import { Tile, spoken } from "./Tile";
import type { CalledSet, RiichiView, Thrown } from "./engine";
import { TileKeys } from "./tiles";

type OnHand = (hand: string, what: string) => void;

function Called({ set, onHand }: { set: CalledSet; onHand: OnHand }): VNode {
  const kind = set.open ? "called set" : "closed kan";
  return (
    <button
      class={set.open ? "called open" : "called closed"}
      aria-label={`Remove the ${kind} ${set.tiles.map(spoken).join(", ")}`}
      onClick={() => onHand(set.without, `Remove the ${kind}`)}
    >
      {set.tiles.map((tile, at) => (
        <Tile key={at} tile={tile} />
      ))}
    </button>
  );
}

interface Props {
  view: RiichiView;
  isStale: boolean;
  onHand: OnHand;
  /** For a closed tile that is taken out, if that does more than `onHand`. */
  onTakeOut?: OnHand;
  /** Without it, a tapped tile is only taken out. */
  onDiscard: ((thrown: Thrown, what: string) => void) | null;
}

export function Rack({ view, isStale, onHand, onTakeOut = onHand, onDiscard }: Props): VNode {
  return (
    <div
      class={view.winners.length > 0 ? "rack whole" : "rack"}
      role="group"
      aria-label="The hand"
      inert={isStale}
    >
      <span class="closed-tiles">
        <TileKeys
          taps={onDiscard ? view.throws.map(({ discard }) => discard) : view.closed}
          verb={onDiscard ? "Discard" : "Remove"}
          onText={(hand, what, at) =>
            onDiscard ? onDiscard({ ...view.throws[at]!, hand }, what) : onTakeOut(hand, what)
          }
        />
      </span>
      {view.calls.map((set, at) => (
        <Called key={at} set={set} onHand={onHand} />
      ))}
    </div>
  );
}
