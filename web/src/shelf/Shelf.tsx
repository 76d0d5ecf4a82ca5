import type { VNode } from "preact";

import { type BookRow, type Reply, type ShelfView, engine } from "../engine";
import type { FormProps } from "../forms";
import { ClearKey } from "../ui/ClearKey";
import { FaultNote } from "../ui/FaultNote";
import { Key, VERBATIM } from "../ui/controls";
import { useLastGood } from "../ui/hooks";

const COMMANDS = ["Put left", "Put right", "Take left", "Take right"];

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

function Steps({ view, onStep }: { view: ShelfView; onStep: (step: number) => void }): VNode {
  const { step, steps } = view;
  return (
    <>
      <div class="steps">
        <Key label="Step back" onPress={step > 0 && (() => onStep(step - 1))}>
          ‹
        </Key>
        <input
          type="range"
          aria-label="Step"
          max={steps}
          value={step}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
        <Key label="Step forward" onPress={step < steps && (() => onStep(step + 1))}>
          ›
        </Key>
      </div>
      <Books label="The shelf" row={view.books} marked={view.placed} />
      <p class="action" role="status">
        <strong>
          Step {step} of {steps}.
        </strong>{" "}
        {view.action}
      </p>
      <Books label="Taken so far" row={view.taken} marked={view.just_taken} />
    </>
  );
}

export function Shelf({ form, change }: FormProps<"shelf">): VNode {
  const script = { text: form.commands, counted: form.counted === "1" };
  const ask = (text: string): Reply<ShelfView> =>
    engine.shelf({
      script: { ...script, text },
      keeps_idle_book: form.idle === "keep",
      step: form.step === "" ? null : Number(form.step),
    });
  const reply = ask(script.text);
  const view = useLastGood(reply, () => ask(""));
  const write = (commands: string): void => change({ commands, step: "" });
  const clear = (): (() => void) => {
    write("");
    return () => change(form);
  };
  const example = script.counted ? "5 1 3 2 1 4" : "1 3 2 1 4";
  const edit = (command: number | null) => (): void =>
    write(engine.editShelf({ script, command }).value ?? script.text);

  return (
    <div class="columns">
      <section class="stack" aria-label="Commands">
        <label class="above">
          <span>Commands</span>
          <textarea
            {...VERBATIM}
            class="notation"
            rows={2}
            placeholder={example}
            value={form.commands}
            onInput={(event) => write(event.currentTarget.value)}
          />
        </label>
        <div class="commands">
          {COMMANDS.map((name, at) => (
            <Key key={name} onPress={!reply.fault && edit(at + 1)}>
              <b>{at + 1}</b> {name}
            </Key>
          ))}
        </div>
        <div class="chips">
          <label class="inline counted">
            <input
              type="checkbox"
              checked={script.counted}
              onChange={() => change({ counted: script.counted ? "" : "1", step: "" })}
            />
            Starts with a count
          </label>
          <Key
            label="Delete the last command"
            onPress={!reply.fault && view.steps > 0 && edit(null)}
          >
            Delete
          </Key>
          <ClearKey
            isBlank={form.commands === ""}
            onClear={clear}
            onExample={() => write(example)}
          />
        </div>
        <div role="status">
          {reply.fault ? (
            <FaultNote fault={reply.fault} />
          ) : (
            <div class="verdict">
              <span>Books taken</span>
              <strong class="taken">
                {view.answer.join(" ") || "EMPTY"}
                {view.unlisted > 0 && ` and ${view.unlisted} more`}
              </strong>
            </div>
          )}
        </div>
      </section>
      <section class="panel stack" aria-label="Steps" inert={Boolean(reply.fault)}>
        <Steps view={view} onStep={(step) => change({ step: String(step) })} />
        <label class="inline hint">
          <input
            type="checkbox"
            checked={form.idle === "keep"}
            onChange={() => change({ idle: form.idle === "keep" ? "use" : "keep" })}
          />
          A take from an empty shelf keeps its book
        </label>
      </section>
    </div>
  );
}
