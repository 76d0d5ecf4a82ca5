import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { CLEARING, EXAMPLE_SHOWN, type FormProps, TYPING } from "../forms";
import type { Deed } from "../keeping/history";
import { sure } from "../question";
import { ClearKey } from "../ui/ClearKey";
import { FaultNote } from "../ui/FaultNote";
import { FileButton } from "../ui/FileButton";
import { UndoBar } from "../ui/UndoBar";
import { Key, VERBATIM, isAllSelected, useTyping } from "../ui/controls";
import { lazy } from "../ui/lazy";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import { Steps } from "./Steps";
import { Taken } from "./Taken";
import { engine, startEngine } from "./engine";
import { useShelf } from "./useShelf";
import "../styles/shelf.css";

const COMMANDS = ["Put left", "Put right", "Take left", "Take right"];
const EXAMPLE = "1 3 2 1 4";
/** A browser takes seconds to lay out a text box with a million commands, so it gets their start. */
const LONGEST_EDITED = 20_000;
const LONGEST_PREVIEW = 60;

export const Shelf = lazy(() => startEngine().then(() => ShelfScreen));

function ShelfScreen({ form, change, undoing }: FormProps<"shelf">): VNode {
  const isLong = form.commands.length > LONGEST_EDITED;
  // Storing a long input again at each move of the slider would make it stutter.
  const [unstored, setUnstored] = useState<{ of: typeof form; step: string }>();
  const step = unstored?.of === form ? unstored.step : form.step;
  const goToStep = (step: string): void =>
    isLong ? setUnstored({ of: form, step }) : change({ step }, { what: "stepping", merges: true });

  const request = useMemo(
    () => ({
      script: { text: form.commands, counted: form.counted === "1" },
      keeps_idle_book: form.idle === "keep",
      step: step === "" ? null : Number(step),
    }),
    [form, step],
  );
  const { script } = request;
  const { view, fault, isBehind } = useShelf(request);

  const write = (commands: string, counted: boolean, deed: Deed): void =>
    change({ commands, counted: counted ? "1" : "", step: "" }, deed);
  /** `countsIfUnclear` settles a text that reads as well with a count as without. */
  const replace = (text: string, countsIfUnclear: boolean, deed: Deed): void => {
    const wasTickedForIt = script.counted && script.text === "";
    const hasCount = sure(engine.startsWithCount(text)) ?? countsIfUnclear;
    write(text, text !== "" && (wasTickedForIt || hasCount), deed);
  };
  const typing = useTyping((text, replacesAll) => {
    const isNewText = replacesAll || text === "";
    if (isNewText) return replace(text, false, script.text ? { what: "typing over it" } : TYPING);
    // A count that is wrong half way through an edit is still a count.
    write(text, script.counted || sure(engine.startsWithCount(text)) === true, TYPING);
  });
  const paste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isWholeInput =
      isAllSelected(event.currentTarget) || isLong || text.length > LONGEST_EDITED;
    if (!isWholeInput) return;
    event.preventDefault();
    replace(text, true, { what: "pasting" });
  };
  const canEdit = !fault && !isLong;
  const whyNot = isLong ? "there are too many commands to change here" : "mend the commands first";
  const edit = (command: number | null, what: string) => (): void =>
    write(engine.editShelf({ script, command }).value ?? script.text, script.counted, { what });

  return (
    <div class="columns">
      <section class="stack" aria-label="Commands">
        <label class="above">
          <span>Commands{isLong && " (too many to show or edit)"}</span>
          <textarea
            {...VERBATIM}
            {...typing}
            class="notation"
            rows={2}
            placeholder={EXAMPLE}
            readOnly={isLong}
            value={isLong ? `${script.text.slice(0, LONGEST_PREVIEW)}…` : script.text}
            onPaste={paste}
          />
        </label>
        <div class="commands" {...TAKES_QUICK_TAPS}>
          {COMMANDS.map((name, at) => (
            <Key key={name} onPress={canEdit && edit(at + 1, name)} whyNot={whyNot}>
              <b>{at + 1}</b> {name}
            </Key>
          ))}
        </div>
        <div class="chips even">
          <FileButton onText={(text) => replace(text, true, { what: "opening a file" })}>
            Open a file
          </FileButton>
          <Key
            label="Delete the last command"
            onPress={canEdit && view?.steps !== 0 && edit(null, "Delete")}
            whyNot={canEdit ? "there is no command" : whyNot}
          >
            Delete
          </Key>
          <ClearKey
            isBlank={script.text === ""}
            onClear={() => change({ commands: "", counted: "", idle: "use", step: "" }, CLEARING)}
            onExample={() => write(EXAMPLE, false, EXAMPLE_SHOWN)}
          />
        </div>
        <UndoBar undoing={undoing} />
        <div role="status">
          {fault ? <FaultNote fault={fault} /> : view && <Taken view={view} isBehind={isBehind} />}
        </div>
        <label class="inline option">
          <input
            type="checkbox"
            checked={script.counted}
            onChange={() => write(script.text, !script.counted, { what: "“Starts with a count”" })}
          />
          Starts with a count
        </label>
        <label class="inline option">
          <input
            type="checkbox"
            checked={request.keeps_idle_book}
            onChange={() =>
              change(
                { idle: request.keeps_idle_book ? "use" : "keep" },
                { what: "“keeps its book”" },
              )
            }
          />
          A take from an empty shelf keeps its book
        </label>
      </section>
      {view && (
        <section class="panel stack" aria-label="Steps" inert={Boolean(fault)}>
          <Steps
            view={view}
            step={Math.min(request.step ?? view.steps, view.steps)}
            onStep={(step) => goToStep(String(step))}
          />
        </section>
      )}
    </div>
  );
}
