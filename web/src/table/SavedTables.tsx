// The games on the device, by night, with each night's sums.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { localDate } from "../dates";
import { sure } from "../engine";
import { readForm } from "../forms";
import { SavedList, Scores, type Summary } from "../keeping/SavedList";
import { type Readable, timeOf } from "../keeping/collection";
import { fieldsOf } from "../link";
import { Section } from "../ui/Document";
import { Later } from "../ui/Later";
import { Export } from "./Export";
import { type StoredGame, type TableView, tableEngine } from "./engine";
import { storedGame } from "./game";
import { tables } from "./saved";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** A game that starts before six in the morning belongs to the night before. */
const NIGHT_ENDS_MS = 6 * 3_600_000;

interface Replayed {
  game: StoredGame;
  view: TableView;
}

function replayed(link: string): Replayed {
  const game = storedGame(readForm("table", fieldsOf("table", link || "#table") ?? []));
  return { game, view: sure(tableEngine.table({ game, riichi: [], has_needs: false })) };
}

/** A time on the day when the game's night began. */
function nightOf(id: string): number {
  return timeOf(id) - NIGHT_ENDS_MS;
}

function summary({ id, value: { view } }: Readable<Replayed>): Summary {
  const time = TIME.format(timeOf(id));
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
      <Export night={view} file={`riichi-${localDate(nightOf(night[0]!.id))}.txt`}>
        Export the night
      </Export>
    </>
  );
}

export function SavedTables({ onOpen }: { onOpen: (id: string) => void }): VNode {
  const [games] = useState(() =>
    tables.readAll(replayed).filter((each) => "cause" in each || each.value.game.hands.length > 0),
  );
  return (
    <div class="stack">
      {games.length === 0 && <p>Each game is kept on this device from its first hand.</p>}
      <SavedList
        collection={tables}
        things={games}
        summary={summary}
        openId={tables.openId()}
        onOpen={({ id }) => onOpen(id)}
        whyOpenStays="this game is on the table; first open another, or start a new one"
        headingOf={(id) => DAY.format(nightOf(id))}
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
