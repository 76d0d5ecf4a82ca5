import { useLayoutEffect, useState } from "preact/hooks";

import type { Reply } from "../question";
import type { Fault, ShelfRequest, ShelfView } from "./engine";

const NOT_STARTED: Fault = {
  message: "the shelf could not load its rules",
  help: "check the connection, and reload",
  tile: null,
  place: null,
};

interface Answered {
  /** The latest good view, so that the screen holds still during typing. */
  view?: ShelfView;
  fault?: Fault;
  /** Whether those are still about an earlier request. */
  isBehind: boolean;
}

/** Asks the worker one thing at a time, and skips the requests that are outdated by then. */
export function useShelf(request: ShelfRequest): Answered {
  const [worker] = useState(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const [state, setState] = useState<{
    asked?: ShelfRequest;
    answered?: ShelfRequest;
    view?: ShelfView;
    fault?: Fault;
  }>({});
  const { asked, answered, view, fault } = state;
  useLayoutEffect(() => {
    worker.onmessage = ({ data: { value, fault } }: MessageEvent<Reply<ShelfView>>) =>
      setState(({ asked, view }) => ({ asked, answered: asked, view: value ?? view, fault }));
    worker.onerror = () => setState((old) => ({ ...old, fault: NOT_STARTED }));
    return () => worker.terminate();
  }, []);
  useLayoutEffect(() => {
    if (asked !== answered || asked === request) return;
    worker.postMessage(request);
    setState((old) => ({ ...old, asked: request }));
  }, [request, asked, answered]);
  return { view, fault, isBehind: answered !== request };
}
