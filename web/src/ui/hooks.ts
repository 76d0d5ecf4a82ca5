import { useLayoutEffect, useRef } from "preact/hooks";

import { type Reply, sure } from "../engine";

export function useWindowEvent<K extends keyof WindowEventMap>(
  name: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Left to itself, the browser would open a dropped file in place of the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  });
}

/** The reply's value or else the last good one, so that the screen holds still during typing. */
export function useLastGood<T>(reply: Reply<T>, blank: () => Reply<T>): T {
  const last = useRef<T | undefined>(undefined);
  last.current = reply.value ?? last.current ?? sure(blank());
  return last.current;
}
