// The finished games as CSV: a file for each variant, since `bowling sheet` takes one at a time.

import type { VNode } from "preact";

import { engine, sure } from "../engine";
import { download } from "../ui/download";
import type { Finished } from "./finished";

export function Export({ variant: { id, name, options }, games }: Finished): VNode {
  const file = `scorekeep-${id}.csv`;
  const save = (): void =>
    download(file, "text/csv", sure(engine.exportGames({ variant: id, games })));
  return (
    <>
      <button onClick={save}>
        Export {games.length} finished {name.toLowerCase()} {games.length > 1 ? "games" : "game"} as
        CSV
      </button>
      <p class="hint">
        <code>
          scorekeep bowling sheet {options} {file}
        </code>
      </p>
    </>
  );
}
