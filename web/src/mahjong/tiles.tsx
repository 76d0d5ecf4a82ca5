import type { VNode } from "preact";

import type { Tap, TileGroup, Wanted } from "../engine";
import { Text } from "../ui/Text";
import { Key } from "../ui/controls";

const SUITS: Record<string, string> = { m: "characters", p: "circles", s: "bamboo" };
const HONOURS = ["east", "south", "west", "north", "white dragon", "green dragon", "red dragon"];

export function spoken(tile: string): string {
  const [digit, suit] = [Number(tile.charAt(0)), SUITS[tile.charAt(1)]];
  return suit ? `${digit || "red 5"} of ${suit}` : HONOURS[digit - 1]!;
}

export function Tile({ tile, isMarked }: { tile: string; isMarked?: boolean }): VNode {
  const name = spoken(tile) + (isMarked ? ", the winning tile" : "");
  return (
    <span class={isMarked ? "tile marked" : "tile"} data-tile={tile} role="img" aria-label={name} />
  );
}

export function TileGroups({ groups }: { groups: TileGroup[] }): VNode {
  return (
    <div class="groups">
      {groups.map(({ tiles, caption, winning }, at) => (
        <figure key={at}>
          <div>
            {tiles.map((tile, at) => (
              <Tile key={at} tile={tile} isMarked={at === winning} />
            ))}
          </div>
          <figcaption>{caption.join(" ")}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function WantedTiles({ tiles }: { tiles: Wanted[] }): VNode {
  if (tiles.some(({ worth }) => worth)) {
    return (
      <ul class="waits">
        {tiles.map(({ tile, left, worth }) => (
          <li key={tile}>
            <Tile tile={tile} />
            <span>
              {left} left <small>{worth && <Text text={worth} />}</small>
            </span>
          </li>
        ))}
      </ul>
    );
  }
  // There may be 400 of these, so each is one element.
  return (
    <div class="wanted">
      {tiles.map(({ tile, left }) => (
        <span
          key={tile}
          class="tile"
          data-tile={tile}
          data-left={left}
          role="img"
          aria-label={`${spoken(tile)}, ${left} left`}
        />
      ))}
    </div>
  );
}

interface TapsProps {
  taps: Tap[];
  /** What a tap does, to go before the tile's name. */
  verb: string;
  onText: (text: string) => void;
}

export function TileKeys({ taps, verb, onText }: TapsProps): VNode {
  return (
    <>
      {taps.map(({ tile, text }, at) => (
        <Key
          key={at}
          class="tile-key"
          label={`${verb} ${spoken(tile)}`}
          onPress={text !== null && (() => onText(text))}
        >
          <Tile tile={tile} />
        </Key>
      ))}
    </>
  );
}
