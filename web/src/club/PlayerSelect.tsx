import type { VNode } from "preact";

import { typed } from "./editing";
import type { ClubView } from "./engine";

interface Props {
  label: string;
  view: ClubView;
  value: number | null;
  /** A player who is not offered. */
  but?: number;
  onChange: (player: number) => void;
}

export function PlayerSelect({ label, view, value, but, onChange }: Props): VNode {
  const players = [...view.players.entries()].filter(([player]) => player !== but);
  players.sort(([, one], [, other]) => one.name.localeCompare(other.name));
  return (
    <label class="inline player">
      <span>{label}</span>
      <select value={value ?? ""} onChange={(event) => onChange(Number(typed(event)))}>
        {value === null && <option value="">Choose a player</option>}
        {players.map(([player, { name }]) => (
          <option key={player} value={player}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
