import { type VNode, render } from "preact";

import { App } from "./App";
import { startEngine } from "./engine";
import { startKeeping } from "./keeping/start";
import { openStorage } from "./keeping/storage";
import { BELONGINGS } from "./screens";
import { keepFocusWithin } from "./ui/focus";
import { holdTappedControlsStill, ignoreDoubleTaps } from "./ui/taps";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/document.css";
import "./styles/bowling.css";
import "./styles/narrow.css";
import "./styles/print.css";
import "./styles/keeping.css";

const page = document.getElementById("page")!;
keepFocusWithin(page);
ignoreDoubleTaps();
holdTappedControlsStill();

/** Takes the place of what index.html shows until the engine arrives. */
function show(contents: VNode): void {
  page.replaceChildren();
  render(contents, page);
}

Promise.all([startEngine(), openStorage()]).then(
  () => {
    startKeeping(BELONGINGS);
    show(<App />);
  },
  (cause: unknown) =>
    show(
      <p class="fault" role="alert">
        scorekeep could not load its rules, which need WebAssembly. Check the connection and reload.
        Your saved games are untouched. ({String(cause)})
      </p>,
    ),
);
