// The league's rules as a form. The engine says what the fields are, and what is wrong with one.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { VERBATIM } from "../ui/controls";
import { capitalized } from "../ui/sentence";
import { Mistakes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import { typed, withRule } from "./edits";
import { type RuleField, engine } from "./engine";
import { fieldAt } from "./spots";

function Rule({ field, mistakes, edit }: ViewProps & { field: RuleField }): VNode {
  const { key, label, remark, value, standard, control } = field;
  const set = (value: string): void =>
    edit(withRule(key, value), { what: `changing “${label}”`, merges: control.kind === "text" });
  const spot = fieldAt({ kind: "rule", key }, mistakes);
  const common = { ...spot, "aria-describedby": `${spot.id}-remark` };
  return (
    <div class="rule">
      <label for={spot.id}>{capitalized(label)}</label>
      {control.kind === "text" && (
        <input
          {...common}
          {...VERBATIM}
          value={value}
          placeholder={standard}
          onInput={(event) => set(typed(event))}
        />
      )}
      {control.kind === "switch" && (
        <input
          {...common}
          type="checkbox"
          role="switch"
          checked={value === "true"}
          onChange={(event) => set(String(event.currentTarget.checked))}
        />
      )}
      {control.kind === "choice" && (
        <select {...common} value={value || standard} onChange={(event) => set(typed(event))}>
          {control.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
      <small id={common["aria-describedby"]}>{remark}</small>
      <Mistakes
        mistakes={mistakes.filter(({ spot }) => spot?.kind === "rule" && spot.key === key)}
      />
    </div>
  );
}

export function RulesView(props: ViewProps): VNode {
  const fields = useMemo(() => engine.ruleFields(props.text), [props.text]);
  const form = (fields: RuleField[]): VNode => (
    <div class="rules">
      {fields.map((field) => (
        <Rule key={field.key} {...props} field={field} />
      ))}
    </div>
  );
  const folded = fields.filter(({ isCommon }) => !isCommon);
  const set = folded.filter(({ value, standard }) => value.trim() !== "" && value !== standard);
  return (
    <>
      {form(fields.filter(({ isCommon }) => isCommon))}
      <details>
        <summary>More rules{set.length > 0 && `, of which you have set ${set.length}`}</summary>
        {form(folded)}
      </details>
    </>
  );
}
