// One league, in its five views, with its history and how far its scores have come.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { UndoBar } from "../ui/UndoBar";
import { Choice } from "../ui/controls";
import { download } from "../ui/download";
import { useWindowEvent } from "../ui/hooks";
import { FilesView } from "./FilesView";
import { Progress } from "./Mistakes";
import { RulesView } from "./RulesView";
import { ScoresView } from "./ScoresView";
import { SheetView } from "./SheetView";
import { TeamsView } from "./TeamsView";
import { parsed } from "./editing";
import type { Edit } from "./edits";
import type { Ledger, Mistake, Review, Spot } from "./engine";
import { leagueName, leagues } from "./saved";
import { focusWanted, focusWhenDrawn, idOf } from "./spots";
import { useReview } from "./useReview";

const VIEWS = [
  ["sheet", "Sheet"],
  ["scores", "Scores"],
  ["teams", "Teams"],
  ["rules", "Rules"],
  ["files", "Files"],
] as const;
export type View = (typeof VIEWS)[number][0];

const VIEW_OF: Record<Spot["kind"], View> = {
  rule: "rules",
  team: "teams",
  bowler: "teams",
  week: "scores",
  lineup: "scores",
  score: "scores",
  handicap: "scores",
  adjustment: "scores",
};

export interface ViewProps {
  /** The league as it is stored, which is what the engine takes. */
  text: string;
  league: Ledger;
  review: Review;
  /** The review's, less any in the field that is being typed in. */
  mistakes: Mistake[];
  edit: Edit;
  goTo: (spot: Spot) => void;
  onView: (view: View) => void;
}

interface Props {
  id: string;
  view: View;
  onView: (view: View) => void;
  onFiles: (files: File[]) => void;
  onLeagues: () => void;
  onNewLeague: (text: string) => void;
}

export function OpenLeague({ id, view, onView, onFiles, onLeagues, onNewLeague }: Props): VNode {
  const own = leagues.undoable(id);
  const { text } = own;
  const [week, setWeek] = useState<number | null>(null);
  const [typingIn, setTypingIn] = useState<string | null>(null);
  const [, setJumps] = useState(0);
  const [review, edit] = useReview(id, text, week);
  useLayoutEffect(focusWanted);
  useWindowEvent("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? own.redo : own.undo)?.make();
  });

  const title = (name: string): VNode => (
    <div class="title">
      <h2>{name}</h2>
      <button onClick={onLeagues}>Leagues</button>
    </div>
  );
  if (typeof review === "string") {
    return (
      <>
        {title(leagueName(text))}
        <UndoBar undoing={own} />
        <div class="notice fault">
          <p role="alert">This league can't be opened: {review}. It is kept as it is.</p>
          <button onClick={() => download("league.json", "application/json", text)}>Save it</button>
        </div>
      </>
    );
  }

  const league = parsed(text);
  const mistakes = review.mistakes.filter(({ spot }) => !spot || idOf(spot) !== typingIn);
  const goTo = (spot: Spot): void => {
    if ("week" in spot) setWeek(spot.week);
    onView(VIEW_OF[spot.kind]);
    focusWhenDrawn(spot);
    setJumps((jumps) => jumps + 1);
  };
  const props = { text, league, review, mistakes, edit, goTo, onView };
  const status = (
    <div class="status" data-changed={review.changed !== null}>
      <Progress review={review} mistakes={mistakes} goTo={goTo} />
      <UndoBar undoing={own} />
    </div>
  );
  return (
    <>
      <div class="top">
        {title(league.rules.name?.trim() || "Unnamed league")}
        <Choice label="View" options={VIEWS} value={view} onChange={onView} />
      </div>
      {view !== "sheet" && status}
      <div
        class="stack"
        onInput={({ target }) =>
          setTypingIn(
            target instanceof HTMLInputElement && target.type === "text" ? target.id : null,
          )
        }
        onFocusOut={() => setTypingIn(null)}
      >
        {view === "sheet" && <SheetView {...props} status={status} onNewLeague={onNewLeague} />}
        {view === "scores" && <ScoresView {...props} onWeek={setWeek} />}
        {view === "teams" && <TeamsView {...props} />}
        {view === "rules" && <RulesView {...props} />}
        {view === "files" && <FilesView {...props} id={id} onFiles={onFiles} />}
      </div>
    </>
  );
}
