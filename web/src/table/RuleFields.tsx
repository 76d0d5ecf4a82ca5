// The rules that can be typed for one game, such as its uma.

import type { VNode } from "preact";

import { VERBATIM } from "../ui/controls";
import { capitalized } from "../ui/sentence";
import type { TableRuleField } from "./engine";

interface Props {
  fields: TableRuleField[];
  typed: Record<string, string>;
  onChange: (typed: Record<string, string>) => void;
}

export function RuleFields({ fields, typed, onChange }: Props): VNode {
  return (
    <details>
      <summary>Uma and yakitori</summary>
      <div class="stack close">
        {fields.map(({ key, title, unchanged, fault }) => (
          <div class="field typed-rule" key={key}>
            <label>
              <span>{capitalized(title)}</span>
              <input
                {...VERBATIM}
                value={typed[key] ?? unchanged}
                placeholder={unchanged}
                aria-invalid={Boolean(fault)}
                onInput={({ currentTarget }) => onChange({ ...typed, [key]: currentTarget.value })}
              />
            </label>
          </div>
        ))}
        <p class="hint">
          An uma is 30 10 -10 -30, or just 10-30. A floating uma has one for 1, 2 and 3 players at
          or above the return, with / between them.
        </p>
      </div>
    </details>
  );
}
