import type { VNode } from "preact";

import { Text } from "../ui/Text";
import { Key } from "../ui/controls";
import { Tile, spoken } from "./Tile";
import type { Tap, TileGroup, Wanted } from "./engine";

interface GroupsProps {
  groups: TileGroup[];
  /** What a group's marked tile is. */
  markedAs?: string;
}

export function TileGroups({ groups, markedAs = "the winning tile" }: GroupsProps): VNode {
  return (
    <div class="groups">
      {groups.map(({ tiles, caption, winning }, at) => (
        <figure key={at}>
          <div>
            {tiles.map((tile, at) => (
              <Tile key={at} tile={tile} mark={at === winning ? markedAs : undefined} />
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
  /** `what` is the name of the key, for Undo. */
  onText: (text: string, what: string, index: number) => void;
}

export function TileKeys({ taps, verb, onText }: TapsProps): VNode {
  return (
    <>
      {taps.map(({ tile, text, why_not }, at) => (
        <Key
          key={at}
          class="tile-key"
          label={`${verb} ${spoken(tile)}`}
          onPress={text !== null && (() => onText(text, `${verb} ${spoken(tile)}`, at))}
          whyNot={why_not}
        >
          <Tile tile={tile} />
        </Key>
      ))}
    </>
  );
}

/** Where a tapped tile of a winning hand can go. */
export const WIN_TARGETS = [
  ["hand", "Hand"],
  ["chi", "Chi"],
  ["pon", "Pon"],
  ["kan", "Kan"],
  ["closed_kan", "Closed kan"],
  ["dora", "Dora"],
  ["ura", "Ura"],
] as const;
