import { render } from "preact";

import { App } from "./App";
import { startEngine } from "./engine";
import { tileStyles } from "./mahjong/faces";
import { keepFocusWithin } from "./ui/focus";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/document.css";
import "./styles/bowling.css";
import "./styles/mahjong.css";
import "./styles/shelf.css";

const page = document.getElementById("page")!;
keepFocusWithin(page);
document.head.appendChild(document.createElement("style")).textContent = tileStyles();

startEngine().then(
  () => render(<App />, page),
  (cause: unknown) =>
    render(
      <p class="fault" role="alert">
        scorekeep could not load its rules, which need WebAssembly. Check the connection and reload.
        Your saved games are untouched. ({String(cause)})
      </p>,
      page,
    ),
);
