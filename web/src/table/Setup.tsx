// The players and the rules, of a new game or of this one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { engine } from "../mahjong/engine";
import { kept } from "../keeping/kept";
import { HouseRulesDialog } from "../mahjong/HouseRulesDialog";
import { RulesSelect } from "../mahjong/RulesSelect";
import { HOUSE_RULES_KEY, OWN_RULES } from "../mahjong/houseRules";
import { Dialog } from "../ui/Dialog";
import { FaultNote } from "../ui/FaultNote";
import { capitalized } from "../ui/sentence";
import { RuleFields } from "./RuleFields";
import { tableEngine } from "./engine";
import { type Form, SEATS, storedGame } from "./game";

const LONGEST_NAME = 40;
const GAMES_RULES = "game";

/** A game keeps a copy of its rules, and so does its link, which has no room for their comments. */
function bare(file: string): string {
  return file.replace(/\s*#.*/g, "").trim();
}

interface Props {
  title: string;
  verb: string;
  form: Form;
  onDone: (form: Form) => void;
  onClose: () => void;
}

export function Setup({ title, verb, form, onDone, onClose }: Props): VNode {
  const { presets } = engine.riichiChoices();
  const own = kept(HOUSE_RULES_KEY);
  const [names, setNames] = useState(SEATS.map((seat) => form[seat]));
  const whoseFile = form.house === bare(own.text) ? OWN_RULES : GAMES_RULES;
  const [choice, setChoice] = useState(form.house.trim() ? whoseFile : form.rules);
  const [isEditing, setEditing] = useState(false);
  const [typed, setTyped] = useState<Record<string, string>>({});

  const house = { [OWN_RULES]: bare(own.text), [GAMES_RULES]: form.house }[choice];
  const chosen: Form = {
    ...form,
    ...Object.fromEntries(SEATS.map((seat, at) => [seat, names[at]!.trim()])),
    ...(house === undefined ? { rules: choice, house: "" } : { house }),
  };
  const adjusted = tableEngine.adjust({ game: storedGame(chosen), typed }).value;
  const typingFault = adjusted?.fields.find((field) => field.fault)?.fault;
  const next = { ...chosen, house: adjusted?.house_rules ?? chosen.house };
  const request = { game: storedGame(next), riichi: [], has_needs: false };
  const { value: view, fault } = tableEngine.table(request);
  const unnamed = { ...request.game, names: ["", "", "", ""] as typeof request.game.names };
  const players = tableEngine.table({ ...request, game: unnamed }).value?.seats.length ?? 4;

  const choose = (rules: string): void => {
    if (rules === OWN_RULES && !own.text.trim()) {
      const [name, file] = presets.find(([name]) => name === choice) ?? presets[0]!;
      own.change(file, { what: `starting from ${name}` });
      setEditing(true);
    }
    setChoice(rules);
    setTyped({});
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (view && !typingFault) onDone(next);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack table-setup" onSubmit={submit}>
        <p class="hint">East deals first. South sits on their right, and so on around the table.</p>
        {SEATS.slice(0, players).map((seat, at) => (
          <div class="field" key={seat}>
            <label>
              <span>{capitalized(seat)}</span>
              <input
                placeholder={`Player ${at + 1}`}
                maxLength={LONGEST_NAME}
                value={names[at]}
                onInput={(event) => setNames(names.with(at, event.currentTarget.value))}
              />
            </label>
          </div>
        ))}
        <div class="chips">
          <label class="inline">
            <span>Rules</span>
            <RulesSelect value={choice} onChoose={choose}>
              {presets.map(([name]) => (
                <option key={name}>{name}</option>
              ))}
              <option value={OWN_RULES}>my house rules</option>
              {form.house.trim() && whoseFile === GAMES_RULES && (
                <option value={GAMES_RULES}>this game's own</option>
              )}
            </RulesSelect>
          </label>
          {choice === OWN_RULES && (
            <button type="button" onClick={() => setEditing(true)}>
              Edit
            </button>
          )}
        </div>
        {adjusted && <RuleFields fields={adjusted.fields} typed={typed} onChange={setTyped} />}
        {view && next.house && <p class="hint">Rules: {view.rules}.</p>}
        <div role="alert">
          {fault && <FaultNote fault={fault} />}
          {typingFault && <FaultNote fault={typingFault} />}
          {view?.obstacle && (
            <p class="fault">
              Under these rules hand {view.obstacle.number} is impossible. It stays on the sheet,
              but does not count.
            </p>
          )}
        </div>
        <button class="primary" disabled={!view || Boolean(typingFault)}>
          {verb}
        </button>
      </form>
      {isEditing && (
        <HouseRulesDialog
          own={own}
          linked={null}
          onAdopt={() => undefined}
          onClose={() => setEditing(false)}
        />
      )}
    </Dialog>
  );
}
