// What differs between two versions of a thing, and the choice between them.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Fitted } from "../ui/Fitted";
import { type Fork, decide } from "./arrivals";
import { BIN_DAYS, type Description } from "./collection";

const ROWS_AT_FIRST = 6;

function Differences({ ours, theirs }: { ours: Description; theirs: Description }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = [...new Set([...ours.facts.keys(), ...theirs.facts.keys()])]
    .map((what) => [what, ours.facts.get(what) || "none", theirs.facts.get(what) || "none"])
    .filter(([, own, other]) => own !== other);
  if (rows.length === 0) return <p>They differ only in details that change no score.</p>;
  return (
    <>
      <Fitted>
        <table class="differences">
          <caption>
            <bdi>{ours.title}</bdi>
          </caption>
          <thead>
            <tr>
              <th scope="col">Mine</th>
              <th scope="col">The other</th>
            </tr>
          </thead>
          {rows.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map(([what, own, other]) => (
            <tbody key={what}>
              <tr>
                <th scope="rowgroup" colSpan={2}>
                  {what}
                </th>
              </tr>
              <tr>
                <td data-role="fact" data-heading="Mine">
                  {own}
                </td>
                <td data-role="fact" data-heading="The other">
                  {other}
                </td>
              </tr>
            </tbody>
          ))}
        </table>
      </Fitted>
      {!showsAll && rows.length > ROWS_AT_FIRST && (
        <button onClick={() => setShowsAll(true)}>Show all {rows.length} differences</button>
      )}
    </>
  );
}

export function ForkPanel({ fork }: { fork: Fork }): VNode {
  const { noun, describe } = fork.collection.kind;
  const [told, setTold] = useState<Description[] | "failed">();
  useEffect(() => {
    const both = [fork.ours, fork.theirs].map(async ({ text }) => describe(text));
    Promise.all(both).then(setTold, () => setTold("failed"));
  }, [fork.ours.text]);
  if (!told) return <p class="loading">Loading…</p>;
  return (
    <div class="stack">
      <p>Each has something that the other lacks. Nothing changes until you choose.</p>
      {told === "failed" ? (
        <p class="fault">What differs can't be shown. Keeping both loses nothing.</p>
      ) : (
        <Differences ours={told[0]!} theirs={told[1]!} />
      )}
      <div class="decisions">
        <button onClick={() => decide(fork, "ours")}>Keep mine</button>
        <button onClick={() => decide(fork, "theirs")}>Take the other</button>
        <button onClick={() => decide(fork, "both")}>Keep both, as two {noun}s</button>
      </div>
      <p class="hint">A version that you don't keep waits in the bin for {BIN_DAYS} days.</p>
    </div>
  );
}
