// A club in words, to compare with another version of it.

import type { Description } from "../keeping/collection";
import { sure } from "../question";
import { engine, startEngine } from "./engine";
import { clubName } from "./saved";

export async function describe(text: string): Promise<Description> {
  await startEngine();
  const { settings, rules, players, open_tables } = sure(engine.view(text, null));
  const facts = new Map([
    ["Rules", rules],
    ["Games that count", settings.best ? `the best ${settings.best}` : "all"],
    ["Games for a place", String(settings.min_games)],
  ]);
  for (const { name, has_left } of players) facts.set(name, has_left ? "has left" : "plays");
  for (const round of open_tables.keys()) {
    for (const [at, { seats }] of sure(engine.view(text, round)).round!.tables.entries()) {
      const told = seats.map(({ player, score, penalty }) =>
        [players[player]!.name, score, penalty && `less ${penalty}`].filter(Boolean).join(" "),
      );
      facts.set(`Round ${round + 1}, table ${at + 1}`, told.join(", "));
    }
  }
  return { title: clubName(text), facts };
}
