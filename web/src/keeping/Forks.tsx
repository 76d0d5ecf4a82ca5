import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/lazy";
import { forksOf } from "./arrivals";
import type { Collection } from "./collection";

const ForkPanel = lazy(async () => (await import("./ForkPanel")).ForkPanel);

/** Asks about each fork in turn. Those that the user puts off wait behind a notice. */
export function Forks({ of }: { of: Collection[] }): VNode | null {
  const [putOff, setPutOff] = useState<string[]>([]);
  const forks = of.flatMap(forksOf);
  const fork = forks.find(({ key }) => !putOff.includes(key));
  if (fork) {
    return (
      <Dialog
        title={`Two versions of a ${fork.collection.kind.noun}`}
        onClose={() => setPutOff(forks.map(({ key }) => key))}
      >
        <ForkPanel key={fork.key} fork={fork} />
      </Dialog>
    );
  }
  if (!forks[0]) return null;
  return (
    <div class="reminder" role="group" aria-label="Two versions">
      <p>Another version of a {forks[0].collection.kind.noun} is waiting.</p>
      <button onClick={() => setPutOff([])}>Compare</button>
    </div>
  );
}
