// Reads people's files away from the page, in a module of its own that is then thrown away.
// A damaged workbook can make its reader panic, and a module that has panicked can't be trusted.

import { Importer } from "../generated/league";
import { type Alias, type FileChoices, type Imported, startEngine } from "./engine";

export interface Job {
  league: string | null;
  files: { file: File; choices: FileChoices }[];
  /** What the files' first week is to be called, if not what they call it. */
  firstWeek: number | null;
  aliases: Alias[];
}

export interface Done {
  /** The job's files, by their indices, as they were read. The other fields count in this order. */
  order: number[];
  /** A file that could not be read at all. */
  broken?: number;
  imported?: Imported;
}

async function run({ league, files, firstWeek, aliases }: Job): Promise<Done> {
  await startEngine();
  const importer = new Importer(league);
  const rank = ({ file }: Job["files"][number]): number =>
    Importer.is_rules_file(file.name) ? 0 : 1;
  const ordered = files.toSorted((one, other) => rank(one) - rank(other));
  const order = ordered.map((each) => files.indexOf(each));
  for (const [at, { file, choices }] of ordered.entries()) {
    try {
      importer.read(file.name, new Uint8Array(await file.arrayBuffer()), JSON.stringify(choices));
    } catch {
      return { order, broken: at };
    }
  }
  for (const alias of aliases) importer.identify(JSON.stringify(alias));
  return { order, imported: JSON.parse(importer.finish(firstWeek)) as Imported };
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  run(job).then(postMessage, reportError);
});
