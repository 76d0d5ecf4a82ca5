// The games on the device, by night, with each night's sums.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { localDate } from "../dates";
import { sure } from "../engine";
import { readForm } from "../forms";
import { discard } from "../keeping/kept";
import { keysUnder, recall } from "../keeping/storage";
import { causeOf, fieldsOf } from "../link";
import { Section } from "../ui/Document";
import { Later } from "../ui/Later";
import { Key } from "../ui/controls";
import { download } from "../ui/download";
import { Export } from "./Export";
import { type StoredGame, type TableView, tableEngine } from "./engine";
import { storedGame } from "./game";
import { TABLE_KEY, openGameId, startOf } from "./saved";

const PAGE = 30;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** A game that starts before six in the morning belongs to the night before. */
const NIGHT_ENDS_MS = 6 * 3_600_000;

type Saved = { id: string; link: string } & (
  | { game: StoredGame; view: TableView; cause?: never }
  | { game?: never; view?: never; cause: string }
);

function read(id: string): Saved {
  const link = recall(TABLE_KEY + id) ?? "";
  try {
    const game = storedGame(readForm("table", fieldsOf(link || "#table") ?? []));
    return {
      id,
      link,
      game,
      view: sure(tableEngine.table({ game, riichi: [], has_needs: false })),
    };
  } catch (error) {
    return { id, link, cause: causeOf(error) };
  }
}

function nightOf({ id }: Saved): string {
  return localDate(startOf(id) - NIGHT_ENDS_MS);
}

function Sums({ games, night }: { games: StoredGame[]; night: string }): VNode {
  const view = sure(tableEngine.night(games));
  return (
    <>
      <Section section={view.sums} />
      <Export night={view} file={`riichi-${night}.txt`}>
        Export the night
      </Export>
    </>
  );
}

function Summary({ id, view }: { id: string; view: TableView }): VNode {
  return (
    <>
      <span>
        {view.seats.map(({ name, score }, seat) => (
          <span key={seat} class="score">
            <bdi>{name}</bdi> <b>{score}</b>{" "}
          </span>
        ))}
      </span>
      <small>
        {TIME.format(startOf(id))} · {view.rules}
        {view.deal && ` · unfinished, at ${view.deal.name}`}
      </small>
    </>
  );
}

export function SavedTables({ onOpen }: { onOpen: (id: string) => void }): VNode {
  // A deleted game keeps its row, so the games are read only once.
  const [all] = useState(() =>
    keysUnder(TABLE_KEY)
      .sort()
      .reverse()
      .map(read)
      .filter(({ game }) => game?.hands.length !== 0),
  );
  const [restorers, setRestorers] = useState<Record<string, (() => void) | undefined>>({});
  const [listed, setListed] = useState(PAGE);

  const row = ({ id, link, view, cause }: Saved): VNode => {
    const restore = restorers[id];
    const toggle = (): void => {
      restore?.();
      setRestorers({ ...restorers, [id]: restore ? undefined : discard(TABLE_KEY + id) });
    };
    return (
      <li key={id}>
        <div class={restore && "deleted"} inert={Boolean(restore)}>
          {view ? (
            <button class="open" aria-current={id === openGameId()} onClick={() => onOpen(id)}>
              <Summary id={id} view={view} />
            </button>
          ) : (
            <>
              <p class="fault">This game can't be read: {cause}.</p>
              <button onClick={() => download(`scorekeep-${id}.txt`, "text/plain", link)}>
                Download
              </button>
            </>
          )}
        </div>
        <Key
          onPress={id !== openGameId() && toggle}
          whyNot="this game is on the table; first open another, or start a new one"
        >
          {restore ? "Bring it back" : "Delete"}
        </Key>
      </li>
    );
  };
  const night = (date: string): VNode => {
    const saved = all.filter((each) => nightOf(each) === date);
    const games = saved.flatMap(({ id, game }) => (game && !restorers[id] ? [game] : []));
    return (
      <section key={date}>
        <h3>{DAY.format(startOf(saved[0]!.id) - NIGHT_ENDS_MS)}</h3>
        <ul class="saved">{saved.map(row)}</ul>
        {games.length > 1 && (
          <Later summary="The night's sums">
            <Sums games={games.reverse()} night={date} />
          </Later>
        )}
      </section>
    );
  };
  return (
    <div class="stack saved-tables">
      {all.length === 0 && <p>Each game is kept on this device from its first hand.</p>}
      {[...new Set(all.slice(0, listed).map(nightOf))].map(night)}
      {all.length > listed && (
        <button onClick={() => setListed(listed + PAGE)}>Show older games</button>
      )}
    </div>
  );
}
