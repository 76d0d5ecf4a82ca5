// The League screen: which of the device's leagues is open, and files dropped anywhere on it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { BackupReminder } from "../keeping/BackupReminder";
import { OpenOwnFile } from "../keeping/OwnFile";
import { SavedByName } from "../keeping/SavedByName";
import { noteBackedUp } from "../keeping/backup";
import { keepFilesCurrent } from "../keeping/files";
import { Dialog } from "../ui/Dialog";
import { FilesButton } from "../ui/FileButton";
import { useDroppedFiles } from "../ui/hooks";
import { ImportDialog } from "./ImportDialog";
import { OpenLeague, type View } from "./OpenLeague";
import { editing, parsed } from "./editing";
import { engine } from "./engine";
import { leagueName, leagues } from "./saved";
import "../styles/league.css";

export { startEngine } from "./engine";

void keepFilesCurrent(leagues);

interface StartProps {
  onOpen: (id: string, view: View) => void;
  onFiles: (files: File[]) => void;
}

/** Until it is changed, it holds nothing that a backup need keep. */
function addReadyMade(text: string): string {
  const id = leagues.add(text);
  noteBackedUp({ [leagues.key(id)]: text });
  return id;
}

function Starts({ onOpen, onFiles }: StartProps): VNode {
  return (
    <div class="stack starts">
      <button onClick={() => onOpen(addReadyMade(engine.example()), "sheet")}>
        Open the example
      </button>
      <button onClick={() => onOpen(addReadyMade(engine.blank()), "teams")}>
        Start from nothing
      </button>
      <FilesButton onFiles={onFiles}>Start from my files</FilesButton>
      <OpenOwnFile collection={leagues} onOpen={(id) => onOpen(id, "sheet")} />
    </div>
  );
}

export function League(): VNode {
  const [chosen, setChosen] = useState(() => leagues.openId());
  const [view, setView] = useState<View>("sheet");
  const [showsLeagues, setShowsLeagues] = useState(false);
  const [importing, setImporting] = useState<{ files: File[]; into: string | null }>();
  const ids = leagues.ids();
  // A window keeps to its own choice. Without one, it follows the device's, as after a backup.
  const id = [chosen, leagues.openId(), ...ids].find((id) => ids.includes(id)) ?? null;
  const into = ids.find((id) => id === importing?.into);

  const open = (id: string, view: View): void => {
    setChosen(id);
    setView(view);
    setShowsLeagues(false);
    leagues.open(id);
  };
  const bring = (files: File[], into: string | null): void => {
    setShowsLeagues(false);
    setImporting((old) => ({ into, ...old, files: [...(old?.files ?? []), ...files] }));
  };
  const take = (text: string): void => {
    if (into) editing(into)(() => parsed(text), { what: "adding files" });
    open(into ?? leagues.add(text), "sheet");
    setImporting(undefined);
  };

  useDroppedFiles((files) => bring(files, id));

  const starts = <Starts onOpen={open} onFiles={(files) => bring(files, null)} />;
  return (
    <div class="league stack">
      {id === null ? (
        <div class="welcome stack">
          <h2>Run a bowling league</h2>
          <p>
            Enter each night's scores, or drop in the spreadsheets that you keep already, and get
            the standings sheet for the wall. It all stays on this device.
          </p>
          {starts}
        </div>
      ) : (
        <OpenLeague
          key={id}
          id={id}
          view={view}
          onView={setView}
          onFiles={(files) => bring(files, id)}
          onNewLeague={(text) => open(leagues.add(text), "teams")}
          onLeagues={() => setShowsLeagues(true)}
        />
      )}
      {id !== null && <BackupReminder of={[leagues]} id={id} staysInView={view !== "scores"} />}
      {showsLeagues && (
        <Dialog title="Leagues" onClose={() => setShowsLeagues(false)}>
          <div class="stack">
            <SavedByName
              collection={leagues}
              nameOf={leagueName}
              openId={id}
              onOpen={(id) => open(id, "sheet")}
              confirmation="Delete every week"
            />
            <h3>Another league</h3>
            {starts}
          </div>
        </Dialog>
      )}
      {importing && (
        <ImportDialog
          files={importing.files}
          league={into ? leagues.text(into) : null}
          onFiles={(files) => setImporting({ ...importing, files })}
          onApart={() => setImporting({ ...importing, into: null })}
          onTake={take}
          onClose={() => setImporting(undefined)}
        />
      )}
    </div>
  );
}
