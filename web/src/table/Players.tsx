// Rows of the players' names, to choose one or several.

import type { VNode } from "preact";

import { Choice, Toggle } from "../ui/controls";
import { toggled } from "./game";

interface OneProps {
  label: string;
  names: string[];
  chosen: number | null;
  onChange: (seat: number) => void;
}

export function OnePlayer({ label, names, chosen, onChange }: OneProps): VNode {
  return (
    <Choice
      label={label}
      showsLabel
      options={names.map((name, seat) => [String(seat), name] as const)}
      value={String(chosen)}
      onChange={(seat) => onChange(Number(seat))}
    />
  );
}

interface SomeProps {
  label: string;
  names: string[];
  chosen: number[];
  onChange: (seats: number[]) => void;
}

export function SomePlayers({ label, names, chosen, onChange }: SomeProps): VNode {
  return (
    <div class="choice" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div>
        {names.map((name, seat) => (
          <Toggle
            key={seat}
            on={chosen.includes(seat)}
            onChange={(on) => onChange(toggled(chosen, seat, on))}
          >
            {name}
          </Toggle>
        ))}
      </div>
    </div>
  );
}
