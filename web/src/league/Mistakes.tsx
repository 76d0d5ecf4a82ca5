// What keeps the sheet from being whole: mistakes, and scores that are still to come.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { FaultNote } from "../ui/FaultNote";
import type { ChangedResults, Mistake, Review, Spot } from "./engine";

const MOST_LISTED = 5;

interface ListProps {
  mistakes: Mistake[];
  /** Away from its field, a mistake says where it is, and may lead there. */
  isAway?: boolean;
  goTo?: (spot: Spot) => void;
}

export function Mistakes({ mistakes, isAway, goTo }: ListProps): VNode {
  const unlisted = mistakes.length - MOST_LISTED;
  return (
    <>
      {mistakes.slice(0, MOST_LISTED).map(({ place, message, help, spot }, at) => (
        <div key={at} class="mistake">
          <FaultNote
            fault={{
              message: isAway && place ? `${place}: ${message}` : message,
              help,
              tile: null,
              place: null,
            }}
          />
          {goTo && spot && <button onClick={() => goTo(spot)}>Mend</button>}
        </div>
      ))}
      {unlisted > 0 && <p class="hint">And {unlisted} more.</p>}
    </>
  );
}

interface ProgressProps {
  review: Review;
  /** Those that are not in the field being typed in. */
  mistakes: Mistake[];
  goTo: (spot: Spot) => void;
}

function progressOf({ review, mistakes }: ProgressProps): [string, string, Spot | null] {
  const { unfinished, outstanding, lastWeek } = review;
  const [first] = mistakes;
  if (first) {
    const count = mistakes.length === 1 ? "a mistake" : `${mistakes.length} mistakes`;
    return ["wrong", `No standings, because of ${count}. ${first.place}`, first.spot];
  }
  if (unfinished) {
    const { week, empty, first } = unfinished;
    const scores = empty === 1 ? "1 score" : `${empty} scores`;
    const effect = lastWeek === null ? "so there are no standings yet" : "and does not count yet";
    return ["waiting", `Week ${week} has ${scores} to come, ${effect}.`, first];
  }
  if (review.mistakes.length > 0) return ["waiting", "The standings wait for this field.", null];
  if (lastWeek === null) return ["waiting", "No week has been bowled yet.", null];
  // One may have had a bye.
  if (review.missingTeams > 1) {
    return ["waiting", `Week ${lastWeek} has no scores for ${review.missingTeams} teams.`, null];
  }
  if (outstanding.length > 0) {
    const matches = outstanding.length === 1 ? "1 match" : `${outstanding.length} matches`;
    return ["waiting", `The standings are up to week ${lastWeek}, with ${matches} to come.`, null];
  }
  return ["whole", `Every score is in, up to week ${lastWeek}.`, null];
}

function Changed({ summary, weeks }: ChangedResults): VNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div class="progress" data-state="changed">
      <p role="status">{summary}</p>
      {weeks.length > 0 && <button onClick={() => setShowsAll(true)}>Show all</button>}
      {showsAll && (
        <Dialog title="Results that changed" onClose={() => setShowsAll(false)}>
          <div class="stack">
            {weeks.map((week) => (
              <p key={week}>{week}</p>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** It has room for its longest words, so that typing below it moves nothing. */
export function Progress(props: ProgressProps): VNode {
  const [state, words, spot] = progressOf(props);
  const { changed, lastWeek } = props.review;
  // Why there are no standings matters more.
  if (changed && state !== "wrong" && lastWeek !== null) return <Changed {...changed} />;
  return (
    <div class="progress" data-state={state}>
      <p role={state === "wrong" ? "alert" : undefined}>{words}</p>
      {spot && <button onClick={() => props.goTo(spot)}>Go there</button>}
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <details class="notes" open={notes.length <= MOST_LISTED}>
      <summary>
        {notes.length === 1 ? "1 note" : `${notes.length} notes`} on what was assumed
      </summary>
      <ul>
        {notes.map((note, at) => (
          <li key={at}>{note.replace(/`(.*?)`/g, "“$1”")}</li>
        ))}
      </ul>
    </details>
  );
}
