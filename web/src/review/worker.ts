// Reads a log and judges one player's discards, away from the page's own thread.

import startEngine, { Reviewer, log_choices } from "../generated/review";
import type * as Types from "../generated/review";
import { constant, question } from "../question";

export interface Job {
  log: Blob;
  rules: Types.LogRules;
  /** Without one, the log is only read. */
  player?: number;
}

/** Each message adds to what is known. */
export interface Findings {
  presets?: string[];
  game?: Types.LogView;
  progress?: Types.ReviewProgress;
  fault?: Types.Fault;
}

const tell = (findings: Findings): void => postMessage(findings);

async function run({ log, rules, player }: Job): Promise<void> {
  await startEngine();
  const { presets, most_bytes } = constant<Types.LogChoices>(log_choices)();
  const bytes = new Uint8Array(await log.slice(0, most_bytes + 1).arrayBuffer());
  const reviewer = new Reviewer();
  const open = question<Types.LogRules, Types.LogView>((rules) => reviewer.open(bytes, rules));
  const { value: game, fault } = open(rules);
  tell({ presets, game, fault });
  if (fault || player === undefined) return;

  const advance = question<number, Types.ReviewProgress>((player) => reviewer.advance(player));
  for (;;) {
    const { value: progress, fault } = advance(player);
    tell({ progress, fault });
    if (fault || progress.review) return;
  }
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  run(job).catch(reportError);
});
