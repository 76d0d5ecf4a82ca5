import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { discard } from "../keeping/kept";
import { Dialog } from "../ui/Dialog";
import { LEAGUE_KEY, leagueAdded, leagueIds, leagueName } from "./saved";

interface Props {
  current: string | null;
  onOpen: (id: string) => void;
  onClose: () => void;
  /** The ways to start another. */
  children: ComponentChildren;
}

interface Deleted {
  name: string;
  bringBack: () => void;
}

/** The leagues on the device. A season's work is deleted only on a second tap, and can come back. */
export function Leagues({ current, onOpen, onClose, children }: Props): VNode {
  const [doubted, setDoubted] = useState<string>();
  const [deleted, setDeleted] = useState<Record<string, Deleted>>({});
  const ids = leagueIds();
  const remove = (id: string): void => {
    setDeleted({ ...deleted, [id]: { name: leagueName(id), bringBack: discard(LEAGUE_KEY + id) } });
    setDoubted(undefined);
  };
  const present = (id: string): VNode => (
    <>
      <button class="name" aria-current={id === current} onClick={() => onOpen(id)}>
        {leagueName(id)}
        <small>
          {leagueAdded(id)?.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
        </small>
      </button>
      {doubted === id ? (
        <button class="danger" onClick={() => remove(id)}>
          Delete every week
        </button>
      ) : (
        <button aria-label={`Delete ${leagueName(id)}`} onClick={() => setDoubted(id)}>
          Delete
        </button>
      )}
    </>
  );
  const gone = ({ name, bringBack }: Deleted): VNode => (
    <>
      <p class="name">{name} is deleted.</p>
      <button onClick={bringBack}>Bring it back</button>
    </>
  );
  return (
    <Dialog title="Leagues" onClose={onClose}>
      <div class="stack">
        <ul class="stack close leagues">
          {[...new Set([...ids, ...Object.keys(deleted)])].sort().map((id) => (
            <li key={id}>{ids.includes(id) ? present(id) : gone(deleted[id]!)}</li>
          ))}
        </ul>
        <h3>Another league</h3>
        {children}
      </div>
    </Dialog>
  );
}
