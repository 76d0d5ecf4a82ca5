// Prints a report in place of the screen. It must be in the page itself, since phones print the
// parent of a frame. styles/print.css hides all else.

import { useLayoutEffect } from "preact/hooks";

import { useWindowEvent } from "./hooks";

function removeReport(): void {
  document.querySelector(".printed")?.remove();
}

/** A shadow root keeps the report's style and the page's apart. */
function addReport(html: string): void {
  removeReport();
  const { documentElement } = new DOMParser().parseFromString(html, "text/html");
  const host = Object.assign(document.createElement("div"), { className: "printed" });
  host.attachShadow({ mode: "open" }).append(documentElement);
  document.body.append(host);
}

/** While the caller is rendered, the browser's own Print prints `html` too. */
export function usePrinting(html: () => string): () => void {
  useWindowEvent("beforeprint", () => addReport(html()));
  // Not after printing: a phone says so while its preview may yet be drawn again.
  useLayoutEffect(() => removeReport, []);
  return () => {
    addReport(html());
    print();
  };
}
