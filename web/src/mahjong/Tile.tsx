import type { VNode } from "preact";

const SUITS: Record<string, string> = { m: "characters", p: "circles", s: "bamboo" };
const HONOURS = ["east", "south", "west", "north", "white dragon", "green dragon", "red dragon"];

export function spoken(tile: string): string {
  const [digit, suit] = [Number(tile.charAt(0)), SUITS[tile.charAt(1)]];
  return suit ? `${digit || "red 5"} of ${suit}` : HONOURS[digit - 1]!;
}

/** `mark` picks the tile out, and says why. */
export function Tile({ tile, mark }: { tile: string; mark?: string }): VNode {
  const name = spoken(tile) + (mark ? `, ${mark}` : "");
  return (
    <span class={mark ? "tile marked" : "tile"} data-tile={tile} role="img" aria-label={name} />
  );
}
