// Which versions a thing came from: a version vector, which never consults a clock.
//
// It counts edits by the run, not by the device. A run is an unbroken line of edits in one opening
// of the page, so no two versions get one number, whatever a device has lost, restored or undone.

/** How many edits of each run a version has. A count of 0 marks an origin. */
export type Lineage = ReadonlyMap<string, number>;

/** The runs that this page began, each with its last edit. Only that one may be followed. */
const ownRuns = new Map<string, number>();

/** The lineage of a thing from a release that kept none, named after what it held. */
export function originating(name: string): Lineage {
  return new Map([[name, 0]]);
}

/** Whether nothing is known of the version but what it holds. */
export function isOrigin(lineage: Lineage): boolean {
  return lineage.size === 1 && [...lineage.values()][0] === 0;
}

export function shareAnOrigin(one: Lineage, other: Lineage): boolean {
  return [...one].some(([name, count]) => count === 0 && other.has(name));
}

/** The lineage after one more edit. */
export function advanced(lineage: Lineage): Lineage {
  const [name, count] = [...lineage].find(([name, count]) => ownRuns.get(name) === count) ?? [
    Math.random().toString(36).slice(2, 8),
    0,
  ];
  ownRuns.set(name, count + 1);
  return new Map(lineage).set(name, count + 1);
}

export function joined(one: Lineage, other: Lineage): Lineage {
  const both = new Map(one);
  for (const [name, count] of other) both.set(name, Math.max(count, one.get(name) ?? 0));
  return both;
}

/** Whether `later` is `earlier`, or came from it. */
export function descends(later: Lineage, earlier: Lineage): boolean {
  return [...earlier].every(([name, count]) => (later.get(name) ?? -1) >= count);
}

/** Such as `k3x9ab.12,0pq7zz.1`. */
export function writeLineage(lineage: Lineage): string {
  return [...lineage].map((run) => run.join(".")).join();
}

/** Null if the text is damaged. */
export function readLineage(text: string): Lineage | null {
  const runs = text.split(",").map((run) => /^([a-z\d]+)\.(\d{1,9})$/.exec(run));
  return runs.every((run) => run !== null) ? new Map(runs.map((run) => [run[1]!, +run[2]!])) : null;
}
