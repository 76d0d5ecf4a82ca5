// The games on the device, with their statistics and their export.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { dateAndTime } from "../dates";
import { SavedList, Scores, type Summary } from "../keeping/SavedList";
import type { Readable } from "../keeping/collection";
import { Choice } from "../ui/controls";
import { Export } from "./Export";
import { Statistics } from "./Statistics";
import { finishedGames } from "./finished";
import { type Match, hasStarted, nameOf, newMatch, scoreboardOf, variantOf } from "./match";
import { loadMatches, matches, parseMatch } from "./saved";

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

function summary({ value: match }: Readable<Match>): Summary {
  const { lines, result } = scoreboardOf(match);
  const players = lines.map(({ total }, at) => ({ name: nameOf(match, at), score: total }));
  const when = dateAndTime(match.started);
  return {
    name: `the game of ${when}`,
    headline: <Scores players={players} />,
    details: `${when} · ${variantOf(match.variant).name}${result === null ? " · unfinished" : ""}`,
  };
}

export function SavedGames({ current, show, onClose }: Props): VNode {
  const [{ readable, unreadable }, setLoaded] = useState(loadMatches);
  // Deleting it shows a blank game, and bringing it back shows it again.
  const [wasOpen] = useState(current);
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("games");
  const started = readable.filter(hasStarted).sort((a, b) => b.started - a.started);
  const finished = useMemo(
    () =>
      view === "games" ? [] : finishedGames(started.filter(({ id }) => !matches.isDeleted(id))),
    [view],
  );
  const games = (
    <>
      {started.length === 0 && <p>Each game is kept on this device from its first ball.</p>}
      <SavedList
        collection={matches}
        things={[...unreadable, ...started.map((match) => ({ id: match.id, value: match }))]}
        reader={parseMatch}
        summary={summary}
        datedId={hasStarted(current) ? current.id : null}
        onChanged={() => setLoaded(loadMatches())}
        openId={current.id}
        onOpen={({ value }) => {
          show(value);
          onClose();
        }}
        onDeleted={(id) => id === current.id && show(newMatch(current.variant))}
        onBroughtBack={(id) => id === wasOpen.id && show(wasOpen)}
      />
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
