// The games on the device, by night, with each night's sums.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { localDate } from "../dates";
import { sure } from "../engine";
import { SavedList, Scores, type Summary } from "../keeping/SavedList";
import type { Readable, Saved } from "../keeping/collection";
import { timeOf } from "../keeping/ids";
import { Section } from "../ui/Document";
import { Later } from "../ui/Later";
import { sentence } from "../ui/sentence";
import { Export } from "./Export";
import { type StoredGame, type TableView, tableEngine } from "./engine";
import { plainly, storedGame } from "./game";
import { readTable, tables } from "./saved";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** A game that starts before six in the morning belongs to the night before. */
const NIGHT_ENDS_MS = 6 * 3_600_000;

interface Replayed {
  game: StoredGame;
  view: TableView;
  played: number;
}

function replayed(link: string, id: string): Replayed {
  const form = readTable(link);
  const game = storedGame(form);
  const view = sure(tableEngine.table({ game, riichi: [], has_needs: false }));
  return { game, view, played: form.played ? Number(form.played) : timeOf(id) };
}

function playedAt(game: Saved<Replayed>): number {
  return "value" in game ? game.value.played : timeOf(game.id);
}

/** A time on the day when the game's night began. */
function nightOf(game: Saved<Replayed>): number {
  return playedAt(game) - NIGHT_ENDS_MS;
}

function summary({ value: { view, played } }: Readable<Replayed>): Summary {
  const time = TIME.format(played);
  return {
    name: `the game of ${time}`,
    headline: <Scores players={view.seats} />,
    details: `${time} · ${view.rules}${view.deal ? ` · unfinished, at ${view.deal.name}` : ""}`,
  };
}

function Sums({ night }: { night: Readable<Replayed>[] }): VNode {
  const view = sure(tableEngine.night(night.map(({ value }) => value.game).reverse()));
  return (
    <>
      <Section section={view.sums} />
      {view.notes.map((note, at) => (
        <p key={at} class="hint">
          {sentence(plainly(note))}
        </p>
      ))}
      <Export night={view} file={`riichi-${localDate(nightOf(night[0]!))}.txt`}>
        Export the night
      </Export>
    </>
  );
}

/** The last to be played comes first. */
function loadGames(): Saved<Replayed>[] {
  return tables
    .readAll(replayed)
    .filter((each) => "cause" in each || each.value.game.hands.length > 0)
    .sort((a, b) => playedAt(b) - playedAt(a));
}

interface Props {
  /** Whether the table shows the user's own game, and not a link's. */
  showsOwn: boolean;
  onOpen: (id: string) => void;
}

export function SavedTables({ showsOwn, onOpen }: Props): VNode {
  const [games, setGames] = useState(loadGames);
  return (
    <div class="stack">
      {games.length === 0 && <p>Each game is kept on this device from its first hand.</p>}
      <SavedList
        collection={tables}
        things={games}
        reader={replayed}
        summary={summary}
        datedId={showsOwn ? tables.openId() : null}
        onChanged={() => setGames(loadGames())}
        openId={tables.openId()}
        onOpen={({ id }) => onOpen(id)}
        whyOpenStays="this game is on the table; first open another, or start a new one"
        headingOf={(game) => DAY.format(nightOf(game))}
        footer={(night) =>
          night.length > 1 && (
            <Later summary="The night's sums">
              <Sums night={night} />
            </Later>
          )
        }
      />
    </div>
  );
}
