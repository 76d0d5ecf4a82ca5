// What every view of an open club is given.

import type { Deed } from "../keeping/history";
import type { Reply } from "../question";
import type { ClubEdit, ClubEdited, ClubView, Fault } from "./engine";

export interface ViewProps {
  /** The club as it is stored, which is what the engine takes. */
  text: string;
  view: ClubView;
  /** Returns why the change can't be made, if it can't. */
  edit: (edit: ClubEdit, deed: Deed) => Fault | undefined;
  /** The same for any other question that gives a changed club. */
  change: (ask: (text: string) => Reply<ClubEdited>, deed: Deed) => Fault | undefined;
  /** Shows the tables of a round. */
  goTo: (round: number) => void;
}

export function typed({ currentTarget }: { currentTarget: { value: string } }): string {
  return currentTarget.value;
}

/** The handler of a form that does `act` in place of loading a page. */
export function submitting(act: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}
