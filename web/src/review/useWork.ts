import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { ReviewProps } from "./state";
import type { Findings, Job } from "./worker";

const STOPPED = {
  message: "the review could not be started or finished",
  help: "check the connection and that the file is still there, and open the log again",
  tile: null,
  place: null,
};

/** Has a worker find whatever `state` still lacks. Another log, rules or player stop its work. */
export function useWork({ state, show }: ReviewProps): Pick<Findings, "progress" | "fault"> {
  const [latest, setLatest] = useState<Findings>({});
  const tell = useRef(show);
  tell.current = show;

  useLayoutEffect(() => {
    setLatest({});
    if (!state) return;
    const { log, rules, player, game, reviews } = state;
    if (game && (player === undefined || reviews[player])) return;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let known = state;
    worker.onmessage = ({ data: findings }: MessageEvent<Findings>) => {
      const { presets, game, progress, fault } = findings;
      const review = progress?.review;
      setLatest(findings);
      if (fault || review || player === undefined) worker.terminate();
      if (!presets && !review) return;
      known = review
        ? { ...known, reviews: { ...known.reviews, [player!]: review } }
        : { ...known, presets, game };
      tell.current(known);
    };
    worker.onerror = () => setLatest({ fault: STOPPED });
    worker.postMessage({ log, rules, player } satisfies Job);
    return () => worker.terminate();
  }, [state?.log, state?.rules, state?.player]);

  return latest;
}
