// The finished games as CSV: a file for each variant, since `bowling sheet` takes one at a time.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { type ExportedGame, engine, sure } from "../engine";
import { download } from "../ui/download";
import { type Match, nameOf, scoreboardOf } from "./match";

function localDate(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

function finishedGames(match: Match): ExportedGame[] {
  const { lines } = scoreboardOf(match);
  return match.bowlers
    .map(({ balls }, at) => ({ name: nameOf(match, at), date: localDate(match.started), balls }))
    .filter((_, at) => !lines[at]?.next);
}

/** `matches` has the newest first. */
export function Exports({ matches }: { matches: Match[] }): VNode {
  const files = useMemo(() => {
    const oldestFirst = matches.toReversed();
    return engine
      .variants()
      .map((variant) => ({
        ...variant,
        file: `scorekeep-${variant.id}.csv`,
        games: oldestFirst.filter((match) => match.variant === variant.id).flatMap(finishedGames),
      }))
      .filter(({ games }) => games.length > 0);
  }, [matches]);
  return (
    <>
      {files.map(({ id, name, options, file, games }) => (
        <div class="stack" key={id}>
          <button
            onClick={() =>
              download(file, "text/csv", sure(engine.exportGames({ variant: id, games })))
            }
          >
            Export {games.length} finished {name.toLowerCase()}{" "}
            {games.length > 1 ? "games" : "game"} as CSV
          </button>
          <p class="hint">
            <code>
              scorekeep bowling sheet {options} {file}
            </code>
          </p>
        </div>
      ))}
    </>
  );
}
