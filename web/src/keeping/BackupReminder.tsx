import type { VNode } from "preact";

import { notBackedUp } from "./backup";
import { canShareBackup, saveBackup, shareBackup } from "./backupFile";
import type { Collection } from "./collection";
import { fileOf } from "./files";
import { mayBeCleared } from "./persistence";
import { isFailing } from "./storage";

interface Props {
  of: Collection[];
  /** The only thing to speak of. */
  id?: string;
  /** At the foot of the window, however long the screen is. */
  staysInView?: boolean;
}

/** Says what has no copy outside a browser that may lose it. Draws nothing if all is well. */
export function BackupReminder({ of, id, staysInView }: Props): VNode | null {
  const looks = staysInView ? "reminder in-view" : "reminder";
  const file = id === undefined ? undefined : fileOf(of[0]!, id);
  if (file?.trouble) {
    return (
      <div class={looks} role="group" aria-label="Reminder">
        <p>
          <bdi>{file.name}</bdi> is not up to date: {file.trouble}.
        </p>
        <button onClick={file.retry}>Update it</button>
      </div>
    );
  }
  const atRisk = of.filter((collection) => {
    const ids = collection.ids().filter((each) => each === (id ?? each));
    return (
      (collection.kind.isPrecious || mayBeCleared()) && notBackedUp(collection, ids).length > 0
    );
  });
  if (file || atRisk.length === 0 || isFailing()) return null;
  const precious = atRisk.find(({ kind }) => kind.isPrecious)?.kind.noun;
  return (
    <div class={looks} role="group" aria-label="Reminder">
      <p>
        {precious && `${id ? "This" : "A"} ${precious} has changes that no backup holds. `}
        {mayBeCleared() && `This browser may clear ${precious ? "it" : "your games"}.`}
      </p>
      <button onClick={saveBackup}>Back up now</button>
      {canShareBackup() && <button onClick={shareBackup}>Share</button>}
    </div>
  );
}
