// The standings across a whole screen. They follow what is typed in another window.

import type { VNode } from "preact";

import { Dialog } from "../ui/Dialog";
import type { ClubView } from "./engine";

/** On a wide screen, so many times as many rows as columns make the type largest. */
const ROWS_TO_A_COLUMN = 8;

export function Projector({ view, onClose }: { view: ClubView; onClose: () => void }): VNode {
  const { leaders, standings } = view;
  const columns = Math.max(1, Math.round(Math.sqrt(leaders.length / ROWS_TO_A_COLUMN) + 0.2));
  const rows = Math.max(1, Math.ceil(leaders.length / columns));
  return (
    <Dialog title={`${standings.title} · ${standings.subtitle}`} onClose={onClose}>
      <ol
        class="projected"
        style={{ "--columns": columns, "--rows": rows }}
        tabIndex={0}
        aria-label="Standings"
      >
        {leaders.map(({ place, name, sum }) => (
          <li key={name} data-place={place}>
            <span>{place}</span>
            <bdi style={{ "--letters": name.length }}>{name}</bdi>
            <b>{sum}</b>
          </li>
        ))}
      </ol>
      {standings.warning && <p class="hint">{standings.warning}</p>}
    </Dialog>
  );
}
