// Handing a backup to the user.

import { localDate } from "../dates";
import { say } from "../ui/Toast";
import { download } from "../ui/download";
import { everything, noteBackedUp, writeBackup } from "./backup";

function fileName(extension: string): string {
  return `scorekeep-backup-${localDate(Date.now())}.${extension}`;
}

/** Browsers share text files, but not JSON ones. */
function shared(text: string): ShareData {
  return { files: [new File([text], fileName("txt"), { type: "text/plain" })] };
}

export function saveBackup(): void {
  const keys = everything();
  download(fileName("json"), "application/json", writeBackup(keys));
  noteBackedUp(keys);
}

export function canShareBackup(): boolean {
  return "canShare" in navigator && navigator.canShare(shared(""));
}

export function shareBackup(): void {
  const keys = everything();
  navigator.share(shared(writeBackup(keys))).then(
    () => noteBackedUp(keys),
    () => say("The backup was not shared."),
  );
}
