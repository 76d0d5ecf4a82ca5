// The controls of a thing that lives in a file. Where the browser has no such files, they are absent.

import type { VNode } from "preact";

import { causeOf } from "../link";
import { say } from "../ui/Toast";
import type { Collection } from "./collection";
import { canUseFiles, fileOf, leaveFile, openFromFile, saveInFile } from "./files";

function complain(error: unknown): void {
  const isCancelled = error instanceof DOMException && error.name === "AbortError";
  if (!isCancelled) say(`That file can't be used: ${causeOf(error)}.`);
}

export function OwnFile({ collection, id }: { collection: Collection; id: string }): VNode | null {
  if (!canUseFiles()) return null;
  const { noun, describe } = collection.kind;
  const file = fileOf(collection, id);
  const choose = async (): Promise<void> => {
    const { title } = await describe(collection.text(id) ?? "");
    await saveInFile(collection, id, `${title}.json`);
  };
  return (
    <section class="panel stack" aria-label="Its own file">
      <h3>Its own file</h3>
      {file ? (
        <>
          <p>
            Each change is also written to <bdi>{file.name}</bdi>.
          </p>
          <button onClick={() => void leaveFile(collection, id).catch(complain)}>
            Stop using the file
          </button>
        </>
      ) : (
        <>
          <p>The {noun} can live in a file of yours as well, which is written at each change.</p>
          <button onClick={() => void choose().catch(complain)}>Keep it in a file</button>
        </>
      )}
    </section>
  );
}

interface OpenProps {
  collection: Collection;
  onOpen: (id: string) => void;
}

export function OpenOwnFile({ collection, onOpen }: OpenProps): VNode | null {
  if (!canUseFiles()) return null;
  const open = (): void => void openFromFile(collection).then(({ id }) => onOpen(id), complain);
  return <button onClick={open}>Open a {collection.kind.noun}'s own file</button>;
}
