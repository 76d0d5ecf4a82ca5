import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { BackupReminder } from "../keeping/BackupReminder";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/lazy";
import { Entry } from "./Entry";
import { Setup } from "./Setup";
import { Sheet } from "./Sheet";
import { Working } from "./Working";
import { type Match, hasStarted, newMatch, variantOf, withoutBowlers } from "./match";
import { matches } from "./saved";
import { useScoring } from "./scoring";

const SavedGames = lazy(async () => (await import("./SavedGames")).SavedGames);

interface Props {
  match: Match;
  show: (match: Match) => void;
}

export function Bowling({ match, show }: Props): VNode {
  const scoring = useScoring(match, show);
  const [dialog, setDialog] = useState<"new" | "bowlers" | "saved" | null>(null);
  const close = (): void => setDialog(null);
  const rematch = (): Match => {
    const gone = match.bowlers.flatMap(({ gone }, at) => (gone ? [at] : []));
    const staying = gone.length < match.bowlers.length ? withoutBowlers(match, gone) : match;
    const bowlers = staying.bowlers.map(({ name }) => ({ name, balls: [] }));
    return hasStarted(match) ? newMatch(match.variant, bowlers) : match;
  };
  const commit = (next: Match): void => {
    scoring.commit(next, "changing the bowlers");
    close();
  };
  return (
    <div class="bowling">
      <div class="toolbar">
        <h2>{variantOf(match.variant).name}</h2>
        <button onClick={() => setDialog("bowlers")}>Bowlers</button>
        <button onClick={() => setDialog("new")}>New game</button>
        <button onClick={() => setDialog("saved")}>Saved games</button>
      </div>
      <div class="lane">
        <Sheet match={match} scoring={scoring} />
        {scoring.result !== null && <BackupReminder of={[matches]} id={match.id} />}
        <Working match={match} scoring={scoring} />
      </div>
      <Entry match={match} scoring={scoring} onRematch={() => commit(rematch())} />
      {/* The keys start a dialog afresh if another window changes the game beneath it. */}
      {dialog === "new" && (
        <Setup
          key={match.changed}
          title="New game"
          verb="Start"
          match={rematch()}
          onDone={commit}
          onClose={close}
        />
      )}
      {dialog === "bowlers" && (
        <Setup
          key={match.changed}
          title="Bowlers"
          verb="Done"
          match={match}
          onDone={commit}
          onClose={close}
        />
      )}
      {dialog === "saved" && (
        <Dialog title="Saved games" onClose={close}>
          <SavedGames current={match} show={show} onClose={close} />
        </Dialog>
      )}
    </div>
  );
}
