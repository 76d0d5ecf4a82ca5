// Works out the odds away from the page's own thread, since they may take a second on a phone.

import { type RiichiRequest, question } from "../engine";
import start, { type Forecast, forecast } from "../generated/odds-engine";

const started = start();
const ask = question<RiichiRequest, Forecast>(forecast);

addEventListener("message", ({ data: request }: MessageEvent<RiichiRequest>) => {
  started.then(() => postMessage(ask(request))).catch(reportError);
});
