import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Export } from "./Export";
import { Statistics } from "./Statistics";
import { finishedGames } from "./finished";
import { type Match, hasStarted, nameOf, newMatch, scoreboardOf, variantOf } from "./match";
import { deleteMatch, loadMatches } from "./saved";

const PAGE = 30;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const VIEWS = [
  ["games", "Games"],
  ["statistics", "Statistics"],
  ["export", "Export"],
] as const;

interface Props {
  current: Match;
  show: (match: Match) => void;
  onClose: () => void;
}

function Summary({ match }: { match: Match }): VNode {
  const { lines, result } = useMemo(() => scoreboardOf(match), [match]);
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
        {result === null && " · unfinished"}
      </small>
    </>
  );
}

export function SavedGames({ current, show, onClose }: Props): VNode {
  // A deleted game keeps its row, so the list is read only once.
  const [{ matches, unreadable }] = useState(() => {
    const { matches, unreadable } = loadMatches();
    return {
      matches: matches.filter(hasStarted).sort((a, b) => b.started - a.started),
      unreadable,
    };
  });
  const [restorers, setRestorers] = useState<Record<string, (() => void) | undefined>>({});
  const [listed, setListed] = useState(PAGE);
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("games");
  const finished = useMemo(
    () => (view === "games" ? [] : finishedGames(matches.filter(({ id }) => !restorers[id]))),
    [view, restorers],
  );

  const remove = (id: string): (() => void) => {
    const restore = deleteMatch(id);
    if (id !== current.id) return restore;
    show(newMatch(current.variant));
    return () => {
      restore();
      show(current);
    };
  };
  const row = (id: string, name: string, contents: ComponentChildren): VNode => {
    const restore = restorers[id];
    const toggle = (): void => {
      restore?.();
      setRestorers({ ...restorers, [id]: restore ? undefined : remove(id) });
    };
    return (
      <li key={id}>
        <div class={restore && "deleted"} inert={Boolean(restore)}>
          {contents}
        </div>
        <button aria-label={restore ? undefined : `Delete ${name}`} onClick={toggle}>
          {restore ? "Bring it back" : "Delete"}
        </button>
      </li>
    );
  };
  const open = (match: Match): void => {
    show(match);
    onClose();
  };
  const games = (
    <>
      {matches.length === 0 && <p>Each game is kept on this device from its first ball.</p>}
      <ul class="saved">
        {unreadable.map(({ id, text, cause }) =>
          row(
            id,
            "the game that can't be read",
            <>
              <p class="fault">This game can't be read: {cause}.</p>
              <button onClick={() => download(`scorekeep-${id}.txt`, "text/plain", text)}>
                Download
              </button>
            </>,
          ),
        )}
        {matches.slice(0, listed).map((match) =>
          row(
            match.id,
            `the game of ${WHEN.format(match.started)}`,
            <button class="open" aria-current={match.id === current.id} onClick={() => open(match)}>
              <Summary match={match} />
            </button>,
          ),
        )}
      </ul>
      {matches.length > listed && (
        <button onClick={() => setListed(listed + PAGE)}>Show older games</button>
      )}
    </>
  );
  return (
    <div class="stack">
      <Choice label="View" options={VIEWS} value={view} onChange={setView} />
      {view === "games" && games}
      {view !== "games" && finished.length === 0 && <p>No game is finished yet.</p>}
      {view === "statistics" && finished.length > 0 && <Statistics finished={finished} />}
      {view === "export" && finished.map((each) => <Export key={each.variant.id} {...each} />)}
    </div>
  );
}
