import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { isTooLong } from "../link";
import { Dialog } from "./Dialog";
import { IconButton } from "./IconButton";
import { say } from "./Toast";

const ICON = "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1";

/** `link` is null for a screen that has none. */
export function CopyLink({ link }: { link: string | null }): VNode {
  const [isByHand, setByHand] = useState(false);
  const address = (): string => new URL(link ?? "", location.href).href;
  const copy = async (): Promise<void> => {
    if (link === null || isTooLong(link)) return say("This screen holds too much for a link.");
    try {
      await navigator.clipboard.writeText(address());
      say("Link copied");
    } catch {
      setByHand(true);
    }
  };
  return (
    <>
      <IconButton name="Copy link" path={ICON} onPress={() => void copy()} />
      {isByHand && (
        <Dialog title="A link to this screen" onClose={() => setByHand(false)}>
          <textarea
            aria-label="Link"
            rows={4}
            readOnly
            autoFocus
            value={address()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
