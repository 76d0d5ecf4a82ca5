import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { type Bowler, engine } from "../engine";
import { Dialog } from "../ui/Dialog";
import { MOST_BOWLERS, type Match, hasStarted } from "./match";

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
  const form = useRef<HTMLFormElement>(null);
  const { bowlers } = draft;
  const setBowlers = (bowlers: Bowler[]): void => setDraft({ ...draft, bowlers });
  const add = (): void => {
    setBowlers([...bowlers, { name: "", balls: [] }]);
    setTimeout(() => form.current?.querySelectorAll("input")[bowlers.length]?.focus());
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone(draft);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" ref={form} onSubmit={submit}>
        {bowlers.map((bowler, at) => (
          <div class="field" key={at}>
            <input
              aria-label={`Name of bowler ${at + 1}`}
              placeholder={`Bowler ${at + 1}`}
              maxLength={LONGEST_NAME}
              value={bowler.name}
              onInput={({ currentTarget: { value } }) =>
                setBowlers(bowlers.with(at, { ...bowler, name: value }))
              }
            />
            <button
              type="button"
              aria-label={`Remove bowler ${at + 1}`}
              disabled={bowlers.length === 1}
              onClick={() => setBowlers(bowlers.toSpliced(at, 1))}
            >
              Remove
            </button>
          </div>
        ))}
        <button type="button" disabled={bowlers.length >= MOST_BOWLERS} onClick={add}>
          Add a bowler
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
        {countBalls(draft) < countBalls(match) && (
          <p class="fault" role="alert">
            A bowler who is removed loses their balls. Undo brings them back.
          </p>
        )}
        <button class="primary">{verb}</button>
      </form>
    </Dialog>
  );
}
