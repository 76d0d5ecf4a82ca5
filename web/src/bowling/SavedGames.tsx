import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Exports } from "./Exports";
import { type Match, hasStarted, nameOf, newMatch, scoreboardOf, variantOf } from "./match";
import { deleteMatch, loadMatch, loadMatches } from "./saved";

const PAGE = 30;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  current: Match;
  show: (match: Match) => void;
  onClose: () => void;
}

function Summary({ match }: { match: Match }): VNode {
  const { lines } = scoreboardOf(match);
  return (
    <>
      <span>
        {lines.map(({ total }, at) => (
          <span key={at} class="score">
            <bdi>{nameOf(match, at)}</bdi> <b>{total}</b>{" "}
          </span>
        ))}
      </span>
      <small>
        {WHEN.format(match.started)} · {variantOf(match.variant).name}
        {lines.some(({ next }) => next) && " · unfinished"}
      </small>
    </>
  );
}

export function SavedGames({ current, show, onClose }: Props): VNode {
  const [restorers, setRestorers] = useState<(() => void)[]>([]);
  const [listed, setListed] = useState(PAGE);
  const { matches, unreadable } = useMemo(() => {
    const { matches, unreadable } = loadMatches();
    return {
      matches: matches.filter(hasStarted).sort((a, b) => b.started - a.started),
      unreadable,
    };
  }, [restorers]);

  const remove = (id: string): void => {
    const restore = deleteMatch(id);
    const isCurrent = id === current.id;
    if (isCurrent) show(newMatch(current.variant));
    const undo = (): void => {
      restore();
      if (isCurrent) show(loadMatch(id) ?? current);
    };
    setRestorers([...restorers, undo]);
  };
  const restore = (): void => {
    restorers.at(-1)?.();
    setRestorers(restorers.slice(0, -1));
  };
  const open = (match: Match): void => {
    show(match);
    onClose();
  };
  return (
    <Dialog title="Saved games" onClose={onClose}>
      <div class="stack">
        {restorers.length > 0 && (
          <div class="notice">
            <p role="alert">The game is deleted.</p>
            <button onClick={restore}>Bring it back</button>
          </div>
        )}
        <Exports matches={matches} />
        {matches.length === 0 && <p>Each game is kept on this device from its first ball.</p>}
        <ul class="saved">
          {unreadable.map(({ id, text, cause }) => (
            <li key={id}>
              <p class="fault">This game can't be read: {cause}.</p>
              <button onClick={() => download(`scorekeep-${id}.txt`, "text/plain", text)}>
                Download
              </button>
              <button onClick={() => remove(id)}>Delete</button>
            </li>
          ))}
          {matches.slice(0, listed).map((match) => (
            <li key={match.id}>
              <button
                class="open"
                aria-current={match.id === current.id}
                onClick={() => open(match)}
              >
                <Summary match={match} />
              </button>
              <button
                aria-label={`Delete the game of ${WHEN.format(match.started)}`}
                onClick={() => remove(match.id)}
              >
                Delete
              </button>
            </li>
          ))}
        </ul>
        {matches.length > listed && (
          <button onClick={() => setListed(listed + PAGE)}>Show older games</button>
        )}
      </div>
    </Dialog>
  );
}
