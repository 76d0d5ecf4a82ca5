import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { causeOf } from "../link";
import { FileButton } from "../ui/FileButton";
import type { Verdict } from "./arrivals";
import { type Belongings, type Restored, noteBackedUp, readBackup, restore } from "./backup";
import { canShareBackup, saveBackup, shareBackup } from "./backupFile";
import { mayBeCleared } from "./persistence";
import { isSaved } from "./storage";

const NOT_SAVED =
  "The backup could not be saved, since storage is full or switched off. " +
  "What it holds is shown only until you close the page, so keep the file.";

const TOLD: [Verdict, string][] = [
  ["new", "Added"],
  ["ahead", "Brought up to date"],
  ["mends", "Mended"],
  ["forked", "In two versions"],
  ["behind", "Already newer here"],
  ["damaged", "Damaged in the file, and put in the bin"],
];

interface Props {
  belongings: Belongings;
  onRestored: () => void;
}

/** Such as `Added: 3 games and 1 league.` */
function report(restored: Restored): string {
  const sentences = TOLD.flatMap(([verdict, words]) => {
    const nouns = restored
      .filter((each) => each.verdict === verdict)
      .map(({ collection }) => collection.kind.noun);
    const counts = [...new Set(nouns)].map((noun) => {
      const { length } = nouns.filter((each) => each === noun);
      return `${length} ${noun}${length === 1 ? "" : "s"}`;
    });
    return counts.length > 0 ? `${words}: ${counts.join(" and ")}.` : [];
  });
  return sentences.join(" ") || "No game or league has changed.";
}

export function BackupPanel({ belongings, onRestored }: Props): VNode {
  const [message, setMessage] = useState<{ kind: "notice" | "fault"; words: string }>();
  const open = async (file: string): Promise<void> => {
    setMessage(undefined);
    let keys;
    try {
      keys = readBackup(file);
    } catch (error) {
      const words = `This file can't be restored: ${causeOf(error)}. Nothing has changed.`;
      return setMessage({ kind: "fault", words });
    }
    const words = `The backup is restored. ${report(restore(keys, belongings))}`;
    noteBackedUp(keys);
    onRestored();
    setMessage((await isSaved()) ? { kind: "notice", words } : { kind: "fault", words: NOT_SAVED });
  };
  return (
    <div class="stack">
      <p>
        One file holds all your games, leagues, screens and house rules.
        {mayBeCleared() && " This browser has not promised to keep them."}
      </p>
      <button class="primary" onClick={saveBackup}>
        Save a backup
      </button>
      {canShareBackup() && <button onClick={shareBackup}>Share a backup</button>}
      <FileButton onText={(file) => void open(file)}>Restore a backup</FileButton>
      {message && (
        <p class={message.kind} role="alert">
          {message.words}
        </p>
      )}
      <p class="hint">
        Restoring keeps the games and leagues that are here, and Undo brings back anything that it
        replaces. On an iPhone or iPad, the page on the home screen starts empty: save a backup in
        Safari, and restore it there.
      </p>
    </div>
  );
}
