// The Table screen: a whole game of riichi.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { sure } from "../engine";
import { type FormProps, formLink } from "../forms";
import { BackupReminder } from "../keeping/BackupReminder";
import { Dialog } from "../ui/Dialog";
import { Document, Section } from "../ui/Document";
import { FaultNote } from "../ui/FaultNote";
import { Later } from "../ui/Later";
import { UndoBar } from "../ui/UndoBar";
import { Export } from "./Export";
import { Felt } from "./Felt";
import { HandDialog } from "./HandDialog";
import { Hands } from "./Hands";
import { Needs } from "./Needs";
import { type Ruling, RulingDialog, RulingKeys } from "./RulingDialog";
import { SavedTables } from "./SavedTables";
import { ScoreChart } from "./ScoreChart";
import { Setup } from "./Setup";
import { type StoredGame, type TableView, tableEngine } from "./engine";
import {
  type Form,
  handsOf,
  isHand,
  newEntry,
  riichiOf,
  storedGame,
  toggled,
  written,
  writtenRiichi,
} from "./game";
import { noteFinished, tables } from "./saved";
import { useDrafts } from "./useDrafts";
import "../mahjong/tileStyles";
import "../styles/table.css";

export { startEngine } from "./engine";

function Working({ game }: { game: StoredGame }): VNode {
  return <Document document={sure(tableEngine.working(game))} />;
}

function ExportGame({ game }: { game: StoredGame }): VNode {
  return (
    <Export night={sure(tableEngine.night([game]))} file="riichi-game.txt">
      Export the sheet
    </Export>
  );
}

interface ObstacleProps {
  view: TableView;
  onCorrect: (at: number) => void;
}

function Obstacle({ view, onCorrect }: ObstacleProps): VNode | null {
  if (!view.obstacle) return null;
  const { number, fault } = view.obstacle;
  const later = view.waiting.length - 1;
  const isRuling = Boolean(view.rulings[number - 1]);
  const message = `${isRuling ? "line" : "hand"} ${number} is impossible: ${fault.message}`;
  return (
    <div class="stack close" role="alert">
      <FaultNote fault={{ ...fault, message }} />
      <div class="notice">
        <p>
          {later > 0 ? `It and the ${later} after it are` : "It is"} kept, but not counted for now.
        </p>
        {view.deal || isRuling ? (
          <button onClick={() => onCorrect(number - 1)}>Mend it</button>
        ) : (
          <button onClick={() => onCorrect(number - 2)}>Check hand {number - 1}</button>
        )}
      </div>
    </div>
  );
}

export function Table({ form, ownForm, change, undoing, showOwn }: FormProps<"table">): VNode {
  const [dialog, setDialog] = useState<"new" | "players" | "saved" | "hand" | null>(null);
  const [ruling, setRuling] = useState<Ruling | null>(null);
  const [hasNeeds, setHasNeeds] = useState(false);
  const game = useMemo(() => storedGame(form), [form]);
  const { value: view, fault } = useMemo(
    () => tableEngine.table({ game, riichi: riichiOf(form), has_needs: hasNeeds }),
    [game, hasNeeds],
  );
  const riichi = view?.seats.flatMap((seat, at) => (seat.has_riichi ? [at] : [])) ?? [];
  const drafts = useDrafts(form, riichi);
  const { editing } = drafts;
  const hasHands = view?.steps.some(isHand) ?? false;
  useLayoutEffect(() => {
    if (view && !view.deal && form === ownForm) noteFinished(form);
  }, [view]);

  const close = (): void => setDialog(null);
  const endHand = (winner: number | null): void => {
    const entry = newEntry(winner, riichi);
    drafts.open(`won by ${winner}`, { at: game.hands.length, replaces: false, entry });
    setDialog("hand");
  };
  const correct = (at: number): void => {
    const stored = view?.rulings[at];
    if (stored) return setRuling({ at, entry: stored });
    const entry = view?.entries[at] ?? { ...newEntry(null, []), kind: "win" };
    drafts.open(`hand ${at}`, { at, replaces: true, entry });
    setDialog("hand");
  };
  const insert = (at: number): void =>
    drafts.open(`before ${at}`, { at, replaces: false, entry: newEntry(null, []) });
  const store = (hands: string[], what: string, endsHand: boolean): void => {
    const played = form.played || (game.hands.length === 0 ? String(Date.now()) : "");
    change({ hands: written(hands), played, ...(endsHand && { riichi: "" }) }, { what });
    drafts.clear();
    setRuling(null);
    close();
  };
  const declare = (seat: number, on: boolean): void => {
    const what = `${on ? "" : "taking back "}${view?.seats[seat]?.name}'s riichi`;
    change({ riichi: writtenRiichi(toggled(riichi, seat, on)) }, { what });
  };
  const turnTo = (open: () => void): void => {
    open();
    showOwn();
    drafts.clear();
    close();
  };
  const reseat = (next: Form): void => {
    change(next, { what: "changing the players or rules" });
    drafts.clear();
    close();
  };

  return (
    <div class="columns table-screen">
      <div class="stack">
        <div class="toolbar">
          <h2>{view?.rules.includes(";") ? "House rules" : view?.rules}</h2>
          <button onClick={() => setDialog("players")}>Players</button>
          <button onClick={() => setDialog("new")}>New game</button>
          <button onClick={() => setDialog("saved")}>Saved games</button>
        </div>
        {fault && <FaultNote fault={fault} />}
        {view && <Obstacle view={view} onCorrect={correct} />}
        {view && (
          <Felt view={view} onEnd={endHand} onRiichi={declare} onNewGame={() => setDialog("new")} />
        )}
        <UndoBar undoing={undoing} />
        {view && !view.obstacle && (
          <RulingKeys
            isOver={!view.deal}
            hasHands={hasHands}
            onChoose={(entry) => setRuling({ at: game.hands.length, entry })}
          />
        )}
        {game.hands.length === 0 && (
          <p class="hint">
            Name everyone under Players, and lay the phone among them. When a hand ends, tap its
            winner.
          </p>
        )}
      </div>
      {view && (
        <div class="stack">
          {!view.deal && <Section section={view.results} />}
          {!view.deal && form === ownForm && <BackupReminder of={[tables]} id={tables.openId()} />}
          <Needs view={view} isAsked={hasNeeds} onAsk={setHasNeeds} />
          {game.hands.length > 0 && <Hands view={view} onCorrect={correct} />}
          {hasHands && <ScoreChart view={view} />}
          {hasHands && <Section section={view.gaps} />}
          {view.steps.length > 0 && view.deal && <Section section={view.results} />}
          {view.rules.includes(";") && <p class="hint">Rules: {view.rules}.</p>}
          {game.hands.length > 0 && (
            <>
              <Later summary="Show the working">
                <Working game={game} />
              </Later>
              <ExportGame game={game} />
            </>
          )}
        </div>
      )}
      {dialog === "hand" && view && editing && (
        <HandDialog
          {...{ form, view, editing }}
          onEdit={drafts.edit}
          onInsert={insert}
          onDone={(hands, what) => store(hands, what, editing.at === handsOf(form).length)}
          onClose={close}
        />
      )}
      {view && ruling && (
        <RulingDialog
          {...{ form, ruling }}
          names={view.seats.map((seat) => seat.name)}
          onDone={(hands, what) => store(hands, what, false)}
          onClose={() => setRuling(null)}
        />
      )}
      {dialog === "players" && (
        <Setup title="Players" verb="Done" form={form} onDone={reseat} onClose={close} />
      )}
      {dialog === "new" && (
        <Setup
          title="New game"
          verb="Start"
          form={{ ...form, hands: "", riichi: "", played: "" }}
          onDone={(next) => turnTo(() => tables.openNew(formLink("table", next)))}
          onClose={close}
        />
      )}
      {dialog === "saved" && (
        <Dialog title="Saved games" onClose={close}>
          <SavedTables showsOwn={form === ownForm} onOpen={(id) => turnTo(() => tables.open(id))} />
        </Dialog>
      )}
    </div>
  );
}
