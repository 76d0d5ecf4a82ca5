import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Reply } from "../question";
import type { Forecast, RiichiRequest } from "./engine";

export interface Odds {
  /** It may still be for other draws, so that the screen holds still while those are changed. */
  forecast?: Forecast;
  /** Why there is none. */
  trouble?: string;
  isWorking: boolean;
}

interface Answered extends Omit<Odds, "isWorking"> {
  position: string;
  draws: number;
}

const NOT_STARTED = "they could not be loaded. Check the connection, and reload";

/** Asks a worker about the position, if there is one. Any change stops a search that is under way. */
export function useOdds(request: RiichiRequest | null, draws: number): Odds {
  const idleWorker = useRef<Worker | undefined>(undefined);
  const [answered, setAnswered] = useState<Answered>();
  const position = JSON.stringify(request);

  useLayoutEffect(() => {
    if (!request) return;
    const worker =
      idleWorker.current ??
      new Worker(new URL("./oddsWorker.ts", import.meta.url), { type: "module" });
    idleWorker.current = undefined;
    worker.onmessage = ({ data: { value, fault } }: MessageEvent<Reply<Forecast>>) => {
      idleWorker.current = worker;
      setAnswered({ position, draws, forecast: value, trouble: fault?.message });
    };
    worker.onerror = () => setAnswered({ position, draws, trouble: NOT_STARTED });
    worker.postMessage({ ...request, request: { ...request.request, draws } });
    return () => {
      if (idleWorker.current !== worker) worker.terminate();
    };
  }, [position, draws]);
  useLayoutEffect(() => () => idleWorker.current?.terminate(), []);

  if (answered?.position !== position) return { isWorking: request !== null };
  return { ...answered, isWorking: answered.draws !== draws };
}
