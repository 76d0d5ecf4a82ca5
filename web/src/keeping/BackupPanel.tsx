import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { localDate } from "../dates";
import { causeOf } from "../link";
import { FileButton } from "../ui/FileButton";
import { download } from "../ui/download";
import { type Belongings, backup, restore } from "./backup";

interface Props {
  belongings: Belongings;
  onRestored: () => void;
}

export function BackupPanel({ belongings, onRestored }: Props): VNode {
  const [message, setMessage] = useState<{ kind: "notice" | "fault"; words: string }>();
  const save = (): void =>
    download(`scorekeep-backup-${localDate(Date.now())}.json`, "application/json", backup());
  const open = (file: string): void => {
    try {
      const counts = restore(file, belongings);
      const [games = 0, leagues = 0] = [counts.get("game"), counts.get("league")];
      const added = `${games} new ${games === 1 ? "game" : "games"}`;
      const more = ` and ${leagues} ${leagues === 1 ? "league" : "leagues"}, under Leagues`;
      const words = `The backup is restored, with ${added}${leagues > 0 ? more : ""}.`;
      setMessage({ kind: "notice", words });
      onRestored();
    } catch (error) {
      const words = `This file can't be restored: ${causeOf(error)}. Nothing has changed.`;
      setMessage({ kind: "fault", words });
    }
  };
  return (
    <div class="stack">
      <p>One file holds all your games, leagues, screens and house rules.</p>
      <button class="primary" onClick={save}>
        Save a backup
      </button>
      <FileButton onText={open}>Restore a backup</FileButton>
      <p class="hint">
        Restoring keeps the games and leagues that are here, and Undo brings back anything that it
        replaces. On an iPhone or iPad, the page on the home screen starts empty: save a backup in
        Safari, and restore it there.
      </p>
      {message && (
        <p class={message.kind} role="alert">
          {message.words}
        </p>
      )}
    </div>
  );
}
