// Prints a report in place of the screen. It must be in the page itself, since phones print the
// parent of a frame. styles/print.css hides all else.

import { useLayoutEffect } from "preact/hooks";

import { useWindowEvent } from "./hooks";

function removeReport(): void {
  document.querySelector(".printed")?.remove();
}

/** A shadow root keeps the report's style and the page's apart. Returns its title. */
function addReport(html: string): string {
  removeReport();
  const { documentElement, title } = new DOMParser().parseFromString(html, "text/html");
  const host = Object.assign(document.createElement("div"), { className: "printed" });
  host.attachShadow({ mode: "open" }).append(documentElement);
  document.body.append(host);
  return title;
}

/** While the caller is rendered, the browser's own Print prints `html` too. */
export function usePrinting(html: () => string): () => void {
  useWindowEvent("beforeprint", () => {
    // The title is the name of a PDF.
    const { title } = document;
    document.title = addReport(html());
    addEventListener("afterprint", () => (document.title = title), { once: true });
  });
  // Not after printing: a phone says so while its preview may yet be drawn again.
  useLayoutEffect(() => removeReport, []);
  return () => {
    addReport(html());
    print();
  };
}
