// A club's name, its rules, and which of its games count.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { recall } from "../keeping/storage";
import { RulesSelect } from "../mahjong/RulesSelect";
import { HOUSE_RULES_KEY, OWN_RULES } from "../mahjong/houseRules";
import { RuleFields } from "../table/RuleFields";
import { Refusal } from "./Refusal";
import { submitting, typed } from "./editing";
import { type ClubSettings, type ClubView, type Fault, type StoredGame, engine } from "./engine";

const CLUBS_RULES = "club";
const LONGEST_NAME = 80;

interface CountProps {
  label: string;
  /** What 0 stands for. */
  none: string;
  value: number;
  onChange: (value: number) => void;
}

function Count({ label, none, value, onChange }: CountProps): VNode {
  return (
    <div class="field count">
      <label>
        <span>{label}</span>
        <input
          inputMode="numeric"
          pattern="[0-9]*"
          maxLength={3}
          placeholder={none}
          defaultValue={value ? String(value) : ""}
          onInput={(event) => onChange(Number(typed(event)) || 0)}
        />
      </label>
    </div>
  );
}

interface Props {
  view: ClubView;
  verb: string;
  onDone: (settings: ClubSettings) => Fault | undefined;
}

export function SettingsForm({ view, verb, onDone }: Props): VNode {
  const [settings, setSettings] = useState(view.settings);
  const [choice, setChoice] = useState(settings.house_rules ? CLUBS_RULES : settings.rules);
  const [keys, setKeys] = useState<Record<string, string>>({});
  const [refusal, setRefusal] = useState<Fault>();
  const ownRules = recall(HOUSE_RULES_KEY)?.trim();
  const file = { [OWN_RULES]: ownRules, [CLUBS_RULES]: view.settings.house_rules }[choice];
  const rules = file ? settings.rules : choice;
  const game: StoredGame = { names: ["", "", "", ""], rules, house_rules: file ?? "", hands: [] };
  const { value: adjusted, fault: unreadable } = engine.adjust({ game, typed: keys });
  const fault = unreadable ?? adjusted.fields.find((field) => field.fault)?.fault;

  const choose = (rules: string): void => {
    setChoice(rules);
    setKeys({});
  };
  const submit = (): void => {
    if (adjusted && !fault)
      setRefusal(onDone({ ...settings, rules, house_rules: adjusted.house_rules }));
  };
  return (
    <form class="stack" onSubmit={submitting(submit)}>
      <div class="field">
        <label>
          <span>Name</span>
          <input
            placeholder="Autumn Open"
            maxLength={LONGEST_NAME}
            value={settings.name}
            onInput={(event) => setSettings({ ...settings, name: typed(event) })}
          />
        </label>
      </div>
      <label class="inline">
        <span>Rules</span>
        <RulesSelect value={choice} onChoose={choose}>
          {view.presets.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {ownRules && <option value={OWN_RULES}>my house rules</option>}
          {view.settings.house_rules && <option value={CLUBS_RULES}>this club's own</option>}
        </RulesSelect>
      </label>
      {adjusted && <RuleFields fields={adjusted.fields} typed={keys} onChange={setKeys} />}
      <Count
        label="Best games that count"
        none="all"
        value={settings.best}
        onChange={(best) => setSettings({ ...settings, best })}
      />
      <Count
        label="Games needed for a place"
        none="any"
        value={settings.min_games}
        onChange={(min_games) => setSettings({ ...settings, min_games })}
      />
      <Refusal fault={fault ?? refusal} />
      <button class="primary" disabled={Boolean(fault)}>
        {verb}
      </button>
    </form>
  );
}
