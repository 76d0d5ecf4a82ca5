// What each player needs to move up. The last hand always shows it, and any other when asked.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Section } from "../ui/Document";
import { Toggle } from "../ui/controls";
import type { TableView } from "./engine";

interface Props {
  view: TableView;
  isAsked: boolean;
  onAsk: (isAsked: boolean) => void;
}

export function Needs({ view, isAsked, onAsk }: Props): VNode | null {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAsked) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked]);
  const canAsk = view.deal && !view.is_in_last_hand;
  if (!canAsk && !view.needs) return null;
  return (
    <div class="stack" ref={panel}>
      {canAsk && (
        <Toggle on={isAsked} onChange={onAsk}>
          Show what it takes
        </Toggle>
      )}
      {view.needs && (
        <section class="needs" aria-label="What it takes">
          <Section section={view.needs} />
        </section>
      )}
    </div>
  );
}
