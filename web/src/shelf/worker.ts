// Runs the shelf away from the page's own thread, since it may have a million commands.

import { type ShelfRequest, engine, startEngine } from "./engine";

const started = startEngine();

addEventListener("message", ({ data: request }: MessageEvent<ShelfRequest>) => {
  started.then(() => postMessage(engine.shelf(request)), reportError);
});
