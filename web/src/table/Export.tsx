// Games as the sheet that the command reads.

import type { VNode } from "preact";

import { download } from "../ui/download";
import type { NightView } from "./engine";

interface Props {
  night: NightView;
  file: string;
  children: string;
}

export function Export({ night: { sheet }, file, children }: Props): VNode {
  return (
    <>
      <div class="chips even">
        <button onClick={() => download(file, "text/plain", sheet)}>{children}</button>
      </div>
      <p class="hint">
        <code>scorekeep riichi table {file}</code>
      </p>
    </>
  );
}
