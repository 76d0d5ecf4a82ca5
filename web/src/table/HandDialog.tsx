// How a hand ended, with its payments shown before they are made. It also corrects an earlier hand.

import type { VNode } from "preact";

import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Document";
import { FaultNote } from "../ui/FaultNote";
import { Choice, Key } from "../ui/controls";
import { sentence } from "../ui/sentence";
import { Deltas } from "./Hands";
import { OnePlayer, SomePlayers } from "./Players";
import { WinFields } from "./WinFields";
import { type Entry, type TableView, tableEngine } from "./engine";
import { type Form, handsOf, newWin, plainly, storedGame, withRiichi } from "./game";

const KINDS = [
  ["win", "Win"],
  ["draw", "Draw"],
  ["abort", "Abort"],
  ["chombo", "Chombo"],
] as const;

export interface Editing {
  /** The index that the hand will have. */
  at: number;
  /** Whether it takes the place of the hand that is there. */
  replaces: boolean;
  entry: Entry;
}

interface Props {
  form: Form;
  view: TableView;
  editing: Editing;
  onEdit: (editing: Editing) => void;
  onInsert: (at: number) => void;
  onDone: (hands: string[], what: string) => void;
  onClose: () => void;
}

export function HandDialog(props: Props): VNode {
  const { form, view, editing, onEdit, onInsert, onDone, onClose } = props;
  const { at, replaces, entry } = editing;
  const hands = handsOf(form);
  const earlier = hands.slice(0, at);
  const later = hands.slice(replaces ? at + 1 : at);
  const isNext = at === hands.length;
  const game = storedGame(form, earlier);
  const { value: draft, fault } = tableEngine.draft({ game, entry, later_hands: later });
  const names = view.seats.map((seat) => seat.name);
  const change = (changes: Partial<Entry>): void =>
    onEdit({ ...editing, entry: { ...entry, ...changes } });

  const kinds = KINDS.filter(
    ([kind]) => kind !== "abort" || view.has_abortive_draws || kind === entry.kind,
  );
  const players = (label: string, field: "ready" | "nagashi"): VNode => (
    <SomePlayers
      label={label}
      names={names}
      chosen={entry[field]}
      onChange={(seats) => change({ [field]: seats })}
    />
  );
  const declare = (riichi: number[]): void => change(withRiichi(entry, riichi));
  const riichi = (
    <SomePlayers label="Riichi" names={names} chosen={entry.riichi} onChange={declare} />
  );
  const uncounted = replaces && view.waiting[at - view.steps.length];
  const settled = draft?.settled;
  const save = (): void => {
    const { line, hand } = settled!;
    const what = replaces ? `correcting hand ${at + 1}` : `${hand.title}: ${hand.told}`;
    onDone([...earlier, line, ...later], what);
  };

  const deal = draft ? [draft.deal.name, ...draft.deal.counters].join(", ") : "";
  const number = `${replaces ? "Hand" : "Before hand"} ${at + 1}`;
  return (
    <Dialog title={isNext ? deal : [number, deal].filter(Boolean).join(": ")} onClose={onClose}>
      <div class="stack close hand-entry">
        {uncounted && <p class="hint">On the sheet: {uncounted}</p>}
        {fault && <FaultNote fault={fault} />}
        {draft && (
          <>
            <Choice
              label="How it ended"
              options={kinds}
              value={entry.kind}
              onChange={(kind) =>
                change({ kind, wins: entry.wins.length > 0 ? entry.wins : [newWin(null)] })
              }
            />
            {/* Above a win's many keys, which would push it under the payments. */}
            {entry.kind === "win" && riichi}
            {entry.kind === "win" && (
              <WinFields {...{ form, names, entry, draft, change }} mostRons={view.most_rons} />
            )}
            {entry.kind === "draw" && players("Ready", "ready")}
            {entry.kind === "draw" &&
              (view.has_nagashi || entry.nagashi.length > 0) &&
              players("Nagashi", "nagashi")}
            {entry.kind === "chombo" && (
              <OnePlayer
                label="By"
                names={names}
                chosen={entry.offender}
                onChange={(offender) => change({ offender })}
              />
            )}
            {entry.kind !== "win" && riichi}
            {settled && <Section section={settled.payments} />}
          </>
        )}
        {replaces && (
          <div class="chips even">
            <button onClick={() => onDone([...earlier, ...later], `deleting hand ${at + 1}`)}>
              Delete this hand
            </button>
            {draft && <button onClick={() => onInsert(at)}>Add one before it</button>}
          </div>
        )}
        {draft && (
          <div class="settle">
            <div role="status" aria-label="The payments">
              {draft.fault && <FaultNote fault={draft.fault} />}
              {draft.lacks && <p class="hint">{sentence(draft.lacks)}</p>}
              {settled && <Deltas names={names} deltas={settled.hand.deltas} />}
              {entry.kind === "win" && entry.riichi.includes(entry.discarder ?? -1) && (
                <p class="hint">
                  If it was the riichi discard that was won on, turn that riichi off.
                </p>
              )}
              {settled?.doubts.map((doubt) => (
                <p key={doubt} class="fault">
                  {sentence(plainly(doubt))}
                </p>
              ))}
              {settled?.obstacle && (
                <p class="fault">
                  Hand {settled.obstacle.number} would then be impossible:{" "}
                  {plainly(settled.obstacle.fault.message)}. It stays on the sheet, with any after
                  it, for you to mend.
                </p>
              )}
            </div>
            <Key
              class="primary"
              onPress={settled && save}
              whyNot={draft.lacks ?? plainly(draft.fault?.message ?? "")}
            >
              {isNext ? "Pay" : "Save"}
            </Key>
          </div>
        )}
      </div>
    </Dialog>
  );
}
