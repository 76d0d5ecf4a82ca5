import type { VNode } from "preact";

import { FaultNote } from "../ui/FaultNote";
import type { Fault } from "./engine";

/** Why a change was not made, if one was not. */
export function Refusal({ fault }: { fault: Fault | null | undefined }): VNode {
  return (
    <div class="refusal" role="alert">
      {fault && <FaultNote fault={fault} />}
    </div>
  );
}
