// The end on time, a penalty or the final scores, with the results shown before they count.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { sure } from "../engine";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Document";
import { FaultNote } from "../ui/FaultNote";
import { Key, VERBATIM } from "../ui/controls";
import { sentence } from "../ui/sentence";
import { OnePlayer } from "./Players";
import { type RulingEntry, tableEngine } from "./engine";
import { type Form, handsOf, plainly, riichiOf, storedGame } from "./game";

const WORDS = {
  end: { title: "Time is up", verb: "End the game", noun: "the end" },
  penalty: { title: "Penalty", verb: "Save", noun: "the penalty" },
  scores: { title: "Final scores", verb: "Save", noun: "the final scores" },
};

export interface Ruling {
  /** The index of its line, which is that of a stored one if it corrects that. */
  at: number;
  entry: RulingEntry;
}

interface FieldsProps {
  names: string[];
  entry: RulingEntry;
  onChange: (entry: RulingEntry) => void;
}

interface NumberProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function NumberField({ label, value, onChange }: NumberProps): VNode {
  return (
    <label>
      <bdi>{label}</bdi>
      <input
        {...VERBATIM}
        inputMode="decimal"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

/** A phone's number pad has no minus, so each score has a key for it. */
function ScoreField({ label, value, onChange }: NumberProps): VNode {
  const isBelowZero = value.startsWith("-");
  return (
    <div class="number-field">
      <NumberField {...{ label, value, onChange }} />
      <button
        aria-label={`${label} is below 0`}
        aria-pressed={isBelowZero}
        onClick={() => onChange(isBelowZero ? value.slice(1) : `-${value}`)}
      >
        −
      </button>
    </div>
  );
}

function Fields({ names, entry, onChange }: FieldsProps): VNode {
  if (entry.kind === "end") return <p>The game is over as it stands.</p>;
  if (entry.kind === "penalty") {
    return (
      <>
        <OnePlayer
          label="For"
          names={names}
          chosen={entry.player}
          onChange={(player) => onChange({ ...entry, player })}
        />
        <div class="number-field">
          <NumberField
            label="Off the result, in thousands"
            value={entry.amount}
            onChange={(amount) => onChange({ ...entry, amount })}
          />
        </div>
      </>
    );
  }
  const scores = names.map((_, seat) => entry.scores[seat] ?? "");
  return (
    <>
      {names.map((name, seat) => (
        <ScoreField
          key={seat}
          label={name}
          value={scores[seat]!}
          onChange={(score) => onChange({ ...entry, scores: scores.with(seat, score) })}
        />
      ))}
    </>
  );
}

interface Props {
  form: Form;
  names: string[];
  ruling: Ruling;
  onDone: (hands: string[], what: string) => void;
  onClose: () => void;
}

export function RulingDialog({ form, names, ruling, onDone, onClose }: Props): VNode {
  const [entry, setEntry] = useState(ruling.entry);
  const lines = handsOf(form);
  const [earlier, later] = [lines.slice(0, ruling.at), lines.slice(ruling.at + 1)];
  const isStored = ruling.at < lines.length;
  const { lacks, fault, ruled } = sure(
    tableEngine.ruling({ game: storedGame(form, earlier), entry, later_hands: later }),
  );
  const { title, verb, noun } = WORDS[entry.kind];
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack close hand-entry">
        <Fields names={names} entry={entry} onChange={setEntry} />
        {entry.kind === "end" && !isStored && riichiOf(form).length > 0 && (
          <p class="notice">
            The hand in play does not count, so its riichi sticks go back. To count it, enter its
            result first.
          </p>
        )}
        {ruled && <Section section={ruled.results} />}
        {isStored && (
          <button onClick={() => onDone([...earlier, ...later], `deleting ${noun}`)}>
            Delete {noun}
          </button>
        )}
        <div class="settle">
          <div role="status" aria-label="The ruling">
            {fault && <FaultNote fault={fault} />}
            {lacks && <p class="hint">{sentence(lacks)}</p>}
            {ruled?.doubts.map((doubt) => (
              <p key={doubt} class="fault">
                {sentence(doubt)}
              </p>
            ))}
          </div>
          <Key
            class="primary"
            onPress={ruled && (() => onDone([...earlier, ruled.line, ...later], noun))}
            whyNot={lacks ?? plainly(fault?.message ?? "")}
          >
            {verb}
          </Key>
        </div>
      </div>
    </Dialog>
  );
}

interface KeysProps {
  isOver: boolean;
  hasHands: boolean;
  onChoose: (entry: RulingEntry) => void;
}

export function RulingKeys({ isOver, hasHands, onChoose }: KeysProps): VNode {
  return (
    <div class="chips even">
      {!isOver && hasHands && <button onClick={() => onChoose({ kind: "end" })}>Time is up</button>}
      {!isOver && !hasHands && (
        <button onClick={() => onChoose({ kind: "scores", scores: [] })}>Final scores only</button>
      )}
      <button onClick={() => onChoose({ kind: "penalty", player: null, amount: "" })}>
        Penalty
      </button>
    </div>
  );
}
