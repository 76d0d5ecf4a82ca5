// One club, in its four views, with its history.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { UndoBar } from "../ui/UndoBar";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { Notes } from "./Notes";
import { PlayersView } from "./PlayersView";
import { RoundsView } from "./RoundsView";
import { SettingsView } from "./SettingsView";
import { StandingsView } from "./StandingsView";
import type { ViewProps } from "./editing";
import { type ClubView, engine } from "./engine";
import { clubs } from "./saved";

const TABS = [
  ["players", "Players"],
  ["rounds", "Rounds"],
  ["standings", "Standings"],
  ["settings", "Settings"],
] as const;
type Tab = (typeof TABS)[number][0];

function firstTab(view?: ClubView): Tab {
  if (!view?.round) return "players";
  return view.open_tables.some(Boolean) ? "rounds" : "standings";
}

export function OpenClub({ id, onClubs }: { id: string; onClubs: () => void }): VNode {
  const own = clubs.undoable(id);
  const { text } = own;
  const [round, setRound] = useState<number | null>(null);
  const { value: view, fault } = useMemo(() => engine.view(text, round), [text, round]);
  const [tab, setTab] = useState(() => firstTab(view));
  // The notes on a change go when it is undone, or followed by another.
  const [told, setTold] = useState({ text: "", notes: [] as string[] });

  const goTo = (round: number): void => {
    setRound(round);
    setTab("rounds");
  };
  // Each change is to what the device holds at that moment, which another window may have written.
  const change: ViewProps["change"] = (ask, deed) => {
    const latest = clubs.undoable(id);
    const { value, fault } = ask(latest.text);
    if (!value) return fault;
    latest.change(value.text, deed);
    setTold(value);
    // A round must not slip away as its last score is typed.
    if (tab === "rounds") setRound(view?.round?.index ?? null);
    if (value.round !== null) goTo(value.round);
  };
  const edit: ViewProps["edit"] = (edit, deed) => change((text) => engine.edit(text, edit), deed);

  const title = (
    <div class="title">
      <h2>{view?.settings.name.trim() || "Unnamed club"}</h2>
      <button onClick={onClubs}>Clubs</button>
    </div>
  );
  if (!view) {
    return (
      <>
        {title}
        <UndoBar undoing={own} />
        <div class="notice fault">
          <p role="alert">This club can't be opened: {fault.message}. It is kept as it is.</p>
          <button onClick={() => download("club.json", "application/json", text)}>Save it</button>
        </div>
      </>
    );
  }
  const props = { text, view, edit, change, goTo };
  return (
    <>
      <div class="top">
        {title}
        <Choice label="View" options={TABS} value={tab} onChange={setTab} />
        <UndoBar undoing={own} />
      </div>
      <Notes notes={told.text === text ? told.notes : []} />
      {tab === "players" && <PlayersView {...props} />}
      {tab === "rounds" && <RoundsView {...props} />}
      {tab === "standings" && <StandingsView {...props} />}
      {tab === "settings" && <SettingsView {...props} id={id} />}
    </>
  );
}
