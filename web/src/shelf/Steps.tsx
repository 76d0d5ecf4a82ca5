// The shelf after any one command, and the slider that chooses it.

import type { VNode } from "preact";

import { Key } from "../ui/controls";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import type { BookRow, ShelfView } from "./engine";

interface BooksProps {
  label: string;
  row: BookRow;
  marked: number | null;
}

function Books({ label, row: { left, hidden, right }, marked }: BooksProps): VNode {
  // A book keeps its colour and height wherever it goes.
  const book = (number: number): VNode => (
    <li
      key={number}
      class={`book${number === marked ? " marked" : ""}${number > 99 ? " long" : ""}`}
      style={{ "--hue": (number * 137) % 360, "--height": (number * 7) % 5 }}
    >
      <span>{number}</span>
    </li>
  );
  return (
    <figure>
      <ol class="books" aria-label={label}>
        {left.map(book)}
        {hidden > 0 && <li class="more">{hidden} more</li>}
        {right.map(book)}
      </ol>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

interface Props {
  view: ShelfView;
  /** The step that was asked for, which the view may not show yet. */
  step: number;
  onStep: (step: number) => void;
}

export function Steps({ view, step, onStep }: Props): VNode {
  const { steps } = view;
  return (
    <>
      <div class="steps" {...TAKES_QUICK_TAPS}>
        <Key
          label="Step back"
          whyNot="this is the start"
          onPress={step > 0 && (() => onStep(step - 1))}
        >
          ‹
        </Key>
        <input
          type="range"
          aria-label="Step"
          max={steps}
          value={step}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
        <Key
          label="Step forward"
          whyNot="this is the last step"
          onPress={step < steps && (() => onStep(step + 1))}
        >
          ›
        </Key>
      </div>
      <Books label="The shelf" row={view.books} marked={view.placed} />
      <p class="action" role="status">
        <strong>
          Step {view.step} of {steps}.
        </strong>{" "}
        {view.action}
      </p>
      <Books label="Taken so far" row={view.taken} marked={view.just_taken} />
    </>
  );
}
