// Han and fu or a limit in one tap, each key with what it pays.

import type { ComponentChildren, VNode } from "preact";

import { capitalized } from "../ui/sentence";
import type { SizeKey, SizeKeys } from "./engine";

interface Props {
  keys: SizeKeys;
  chosen: string | null;
  onChoose: (key: SizeKey) => void;
  /** Other ways to give the value. */
  children: ComponentChildren;
}

export function SizePicker({ keys, chosen, onChoose, children }: Props): VNode {
  const { fu, grid, limits, rare } = keys;
  const button = (key: SizeKey, contents: ComponentChildren): VNode => (
    <button
      key={key.size}
      aria-label={key.name}
      aria-pressed={key.size === chosen}
      onClick={() => onChoose(key)}
    >
      {contents}
    </button>
  );
  const payments = (key: SizeKey): VNode[] =>
    key.payments.map((points, at) => <span key={at}>{points}</span>);
  return (
    <>
      <div class="sizes" role="group" aria-label="Han and fu">
        <span aria-hidden="true" />
        {fu.map((fu) => (
          <span key={fu} aria-hidden="true">
            {fu} fu
          </span>
        ))}
        {grid.map((row, at) => [
          <span key={at} aria-hidden="true">
            {at + 1} han
          </span>,
          ...row.map((key) => (key ? button(key, payments(key)) : <span />)),
        ])}
      </div>
      <div class="limits" role="group" aria-label="Limits">
        {limits.map((key) => button(key, capitalized(key.name)))}
      </div>
      <div class="chips even">
        {children}
        <select
          aria-label="Rarer values"
          value={rare.find((key) => key.size === chosen)?.size ?? ""}
          onChange={({ currentTarget }) => onChoose(rare[currentTarget.selectedIndex - 1]!)}
        >
          <option value="" disabled>
            Rarer…
          </option>
          {rare.map((key) => (
            <option key={key.size} value={key.size}>
              {key.name}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}
