// House rules as switches. The rules file behind them can be imported and exported.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Undoable } from "../keeping/history";
import { Dialog } from "../ui/Dialog";
import { FaultNote } from "../ui/FaultNote";
import { FileButton } from "../ui/FileButton";
import { UndoBar } from "../ui/UndoBar";
import { download } from "../ui/download";
import { capitalized } from "../ui/sentence";
import { RulesSelect } from "./RulesSelect";
import { type Fault, type Switch, engine } from "./engine";

function RuleSwitch({ rule, onFile }: { rule: Switch; onFile: (file: string) => void }): VNode {
  const { title, is_on_or_off, positions } = rule;
  const chosen = positions.findIndex(({ is_chosen }) => is_chosen);
  const choose = (position: number): void => onFile(positions[position]!.file);
  return (
    <label>
      <span>{capitalized(title)}</span>
      {is_on_or_off ? (
        <input
          type="checkbox"
          role="switch"
          checked={chosen === 1}
          onChange={() => choose(1 - chosen)}
        />
      ) : (
        <RulesSelect value={String(chosen)} onChoose={(at) => choose(Number(at))}>
          {positions.map(({ name }, at) => (
            <option key={at} value={at}>
              {name}
            </option>
          ))}
        </RulesSelect>
      )}
    </label>
  );
}

function OwnRulesActions({ own }: { own: Undoable }): VNode {
  const [refusal, setRefusal] = useState<Fault>();
  const { presets } = engine.riichiChoices();
  const importFile = (file: string): void => {
    const { fault } = engine.ruleSwitches(file);
    setRefusal(fault);
    if (!fault) own.change(file, { what: "importing a file" });
  };
  const startFrom = (preset: string): void => {
    const [name, file] = presets.find(([name]) => name === preset)!;
    own.change(file, { what: `starting from ${name}` });
  };
  return (
    <>
      <UndoBar undoing={own} />
      <div class="chips">
        <RulesSelect label="Start from a preset" value="" onChoose={startFrom}>
          <option value="" hidden>
            Start from…
          </option>
          {presets.map(([name]) => (
            <option key={name}>{name}</option>
          ))}
        </RulesSelect>
        <FileButton onText={importFile}>Import</FileButton>
        <button onClick={() => download("house-rules.toml", "application/toml", own.text)}>
          Export
        </button>
      </div>
      {refusal && (
        <div role="alert">
          <FaultNote fault={refusal} />
          <p class="hint">The file was not imported, and your rules are as they were.</p>
        </div>
      )}
    </>
  );
}

interface Props {
  own: Undoable;
  /** A link's rules file, which is shown in place of the user's and can't be changed. */
  linked: string | null;
  onAdopt: () => void;
  onClose: () => void;
}

export function HouseRulesDialog({ own, linked, onAdopt, onClose }: Props): VNode {
  const file = linked ?? own.text;
  const { value: switches, fault } = engine.ruleSwitches(file);
  return (
    <Dialog title={linked ? "The link's rules" : "My house rules"} onClose={onClose}>
      <div class="stack">
        {linked ? (
          <button disabled={Boolean(fault)} onClick={onAdopt}>
            Replace mine with these
          </button>
        ) : (
          <OwnRulesActions own={own} />
        )}
        {fault && file.trim() && <FaultNote fault={fault} />}
        <fieldset class="switches" disabled={linked !== null}>
          {switches?.map((rule) => (
            <RuleSwitch
              key={rule.title}
              rule={rule}
              onFile={(file) => own.change(file, { what: `changing “${rule.title}”` })}
            />
          ))}
        </fieldset>
      </div>
    </Dialog>
  );
}
