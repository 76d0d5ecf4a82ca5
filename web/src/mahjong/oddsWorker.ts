// Works out the odds away from the page's own thread, since they may take a second on a phone.

import { type RiichiRequest, engine, startEngine } from "./engine";

const started = startEngine();

addEventListener("message", ({ data: request }: MessageEvent<RiichiRequest>) => {
  started.then(() => postMessage(engine.forecast(request))).catch(reportError);
});
