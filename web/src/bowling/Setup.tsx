import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { type BowlerGame, engine } from "../engine";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/controls";
import { MOST_BOWLERS, type Match, hasStarted, nameOf, withoutBowlers } from "./match";

const LONGEST_NAME = 40;

interface Props {
  title: string;
  verb: string;
  match: Match;
  onDone: (match: Match) => void;
  onClose: () => void;
}

function countBalls({ bowlers }: Match): number {
  return bowlers.flatMap(({ balls }) => balls).length;
}

export function Setup({ title, verb, match, onDone, onClose }: Props): VNode {
  const [draft, setDraft] = useState(match);
  // A removed bowler keeps their row until the end, so that no other moves into its place.
  const [removed, setRemoved] = useState<number[]>([]);
  const remaining = withoutBowlers(draft, removed);
  const isFull = remaining.bowlers.length >= MOST_BOWLERS;
  const form = useRef<HTMLFormElement>(null);
  const { bowlers } = draft;
  const setBowlers = (bowlers: BowlerGame[]): void => setDraft({ ...draft, bowlers });
  const add = (): void => {
    setBowlers([...bowlers, { name: "", balls: [] }]);
    setTimeout(() => form.current?.querySelectorAll("input")[bowlers.length]?.focus());
  };
  const removeButton = (at: number): VNode => {
    const isRemoved = removed.includes(at);
    const verb = isRemoved ? "Keep" : "Remove";
    return (
      <button
        type="button"
        class="remove"
        aria-label={`${verb} bowler ${at + 1}`}
        disabled={isRemoved ? isFull : remaining.bowlers.length === 1}
        onClick={() =>
          setRemoved(isRemoved ? removed.filter((other) => other !== at) : [...removed, at])
        }
      >
        {verb}
      </button>
    );
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone(remaining);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" ref={form} onSubmit={submit}>
        {bowlers.map((bowler, at) => (
          <div class="field" key={at}>
            <input
              aria-label={`Name of bowler ${at + 1}`}
              placeholder={nameOf(draft, at)}
              disabled={removed.includes(at)}
              maxLength={LONGEST_NAME}
              value={bowler.name}
              onInput={({ currentTarget: { value } }) =>
                setBowlers(bowlers.with(at, { ...bowler, name: value }))
              }
            />
            {hasStarted(match) && (
              <Toggle
                on={Boolean(bowler.gone)}
                onChange={(gone) => setBowlers(bowlers.with(at, { ...bowler, gone }))}
              >
                Gone home
              </Toggle>
            )}
            {removeButton(at)}
          </div>
        ))}
        <button type="button" disabled={isFull} onClick={add}>
          {isFull ? `A lane takes ${MOST_BOWLERS} bowlers` : "Add a bowler"}
        </button>
        <label class="inline">
          <span>Variant</span>
          <select
            value={draft.variant}
            disabled={hasStarted(draft)}
            onChange={(event) => setDraft({ ...draft, variant: event.currentTarget.value })}
          >
            {engine.variants().map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {hasStarted(draft) && <p class="hint">Another variant takes a new game.</p>}
        <button class="primary">{verb}</button>
        {countBalls(remaining) < countBalls(match) && (
          <p class="fault" role="alert">
            A bowler who is removed loses their balls, until you undo it. To keep their score and
            skip their turns, choose “Gone home”.
          </p>
        )}
      </form>
    </Dialog>
  );
}
