// The task's answer: its start on the screen, and all of it for the clipboard or a file.

import type { VNode } from "preact";

import { say } from "../ui/Toast";
import { Key } from "../ui/controls";
import { download } from "../ui/download";
import type { ShelfView } from "./engine";

const WAIT = "the answer is being worked out";

export function Taken({ view, isBehind }: { view: ShelfView; isBehind: boolean }): VNode {
  const { answer, listed, unlisted } = view;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(answer);
      say("Answer copied");
    } catch {
      say("This browser won't copy it, so save it as a file.");
    }
  };
  const save = (): void => download("shelf-answer.txt", "text/plain", `${answer}\n`);
  return (
    <div class="verdict" aria-busy={isBehind}>
      <span>Books taken</span>
      <strong class="taken">
        {listed}
        {unlisted > 0 && <small> … and {unlisted.toLocaleString("en")} more</small>}
      </strong>
      <div class="chips">
        <Key onPress={!isBehind && (() => void copy())} whyNot={WAIT}>
          Copy all
        </Key>
        <Key onPress={!isBehind && save} whyNot={WAIT}>
          Save all
        </Key>
      </div>
    </div>
  );
}
