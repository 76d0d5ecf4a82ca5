import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { FormProps } from "../forms";
import { kept } from "../keeping/kept";
import { HouseRulesDialog } from "./HouseRulesDialog";
import { RulesSelect } from "./RulesSelect";
import { engine } from "./engine";
import { HOUSE_RULES_KEY, OWN_RULES, chosenRules, hasLinkedRules } from "./houseRules";

const LINKED_RULES = "linked";

export function RulesChoice({ form, change }: Pick<FormProps<"riichi">, "form" | "change">): VNode {
  const [isEditing, setEditing] = useState(false);
  const { presets } = engine.riichiChoices();
  const own = kept(HOUSE_RULES_KEY);
  const chosen = hasLinkedRules(form) ? LINKED_RULES : chosenRules(form).rules;
  const apply = (rules: string): void =>
    change({ rules, house: "" }, { what: "changing the rules" });
  const choose = (rules: string): void => {
    if (rules === OWN_RULES && !own.text.trim()) {
      const [name, file] = presets.find(([name]) => name === form.rules) ?? presets[0]!;
      own.change(file, { what: `starting from ${name}` });
      setEditing(true);
    }
    apply(rules);
  };
  const edit = (): void => {
    if (chosen === OWN_RULES) choose(OWN_RULES);
    setEditing(true);
  };
  const adopt = (): void => {
    own.change(form.house, { what: "taking the link's rules" });
    apply(OWN_RULES);
  };
  return (
    <div class="chips">
      <label class="inline">
        <span>Rules</span>
        <RulesSelect value={chosen} onChoose={choose}>
          {presets.map(([name]) => (
            <option key={name}>{name}</option>
          ))}
          <option value={OWN_RULES}>my house rules</option>
          {chosen === LINKED_RULES && <option value={LINKED_RULES}>the link's rules</option>}
        </RulesSelect>
      </label>
      {chosen === OWN_RULES && <button onClick={edit}>Edit</button>}
      {chosen === LINKED_RULES && <button onClick={edit}>Show</button>}
      {isEditing && (
        <HouseRulesDialog
          own={own}
          linked={chosen === LINKED_RULES ? form.house : null}
          onAdopt={adopt}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
