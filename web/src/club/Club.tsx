// The Club screen: which of the device's clubs is open.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { BackupReminder } from "../keeping/BackupReminder";
import { OpenOwnFile } from "../keeping/OwnFile";
import { SavedByName } from "../keeping/SavedByName";
import { keepFilesCurrent } from "../keeping/files";
import { sure } from "../question";
import { Dialog } from "../ui/Dialog";
import { OpenClub } from "./OpenClub";
import { SettingsForm } from "./SettingsForm";
import { type ClubSettings, type Fault, engine } from "./engine";
import { clubName, clubs } from "./saved";
import "../styles/club.css";

export { startEngine } from "./engine";

void keepFilesCurrent(clubs);

function Start({ onOpen }: { onOpen: (id: string) => void }): VNode {
  const start = (settings: ClubSettings): Fault | undefined => {
    const { value, fault } = engine.edit(engine.blank(), { kind: "settings", settings });
    if (value) onOpen(clubs.add(value.text));
    return fault;
  };
  return (
    <>
      <SettingsForm view={sure(engine.view(engine.blank(), null))} verb="Start" onDone={start} />
      <OpenOwnFile collection={clubs} onOpen={onOpen} />
    </>
  );
}

export function Club(): VNode {
  const [chosen, setChosen] = useState(() => clubs.openId());
  const [showsClubs, setShowsClubs] = useState(false);
  const ids = clubs.ids();
  // A window keeps to its own choice. Without one, it follows the device's, as after a backup.
  const id = [chosen, clubs.openId(), ...ids].find((id) => ids.includes(id)) ?? null;
  const open = (id: string): void => {
    setChosen(id);
    setShowsClubs(false);
    clubs.open(id);
  };
  return (
    <div class="club stack">
      {id === null ? (
        <div class="welcome stack">
          <h2>Run a riichi tournament or a season</h2>
          <p>
            Enter the players, print who sits where, and type each table's final scores. It all
            stays on this device.
          </p>
          <Start onOpen={open} />
          {clubs.bin().length > 0 && (
            <button onClick={() => setShowsClubs(true)}>Deleted clubs</button>
          )}
        </div>
      ) : (
        <>
          <OpenClub key={id} id={id} onClubs={() => setShowsClubs(true)} />
          <BackupReminder of={[clubs]} id={id} />
        </>
      )}
      {showsClubs && (
        <Dialog title="Clubs" onClose={() => setShowsClubs(false)}>
          <div class="stack">
            <SavedByName
              collection={clubs}
              nameOf={clubName}
              openId={id}
              onOpen={open}
              confirmation="Delete every round"
            />
            <h3>Another tournament or season</h3>
            <Start onOpen={open} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
