// Points and pins that come from no match: those carried in, a fine or a ruling.

import type { VNode } from "preact";

import { VERBATIM } from "../ui/controls";
import { Mistakes } from "./Mistakes";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import { type AdjustmentField, type WrittenAdjustment, engine } from "./engine";
import { fieldAt, focusWhenDrawn } from "./spots";

interface Props extends ViewProps {
  adjustment: WrittenAdjustment;
  index: number;
}

function Adjustment({ adjustment, index, league, mistakes, edit }: Props): VNode {
  const name = `adjustment ${index + 1}`;
  const change = (changed: (old: WrittenAdjustment) => WrittenAdjustment, label: string): void =>
    edit(
      edits.changingAdjustments((all) => all.map((old, at) => (at === index ? changed(old) : old))),
      { what: `“${label}” of ${name}`, merges: true },
    );
  const control = ({ key, label }: AdjustmentField): VNode => {
    const spot = fieldAt({ kind: "adjustment", index, key }, mistakes);
    return key === "team" ? (
      <select
        {...spot}
        value={adjustment.team}
        onChange={({ currentTarget: { value } }) =>
          change((old) => ({ ...old, team: Number(value) }), label)
        }
      >
        {league.teams.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    ) : (
      <input
        {...spot}
        {...VERBATIM}
        value={adjustment.values[key] ?? ""}
        onInput={(event) =>
          change((old) => ({ ...old, values: { ...old.values, [key]: edits.typed(event) } }), label)
        }
      />
    );
  };
  const remove = (): void =>
    edit(
      edits.changingAdjustments((all) => all.toSpliced(index, 1)),
      { what: `removing ${name}` },
    );
  return (
    <div class="panel stack close" role="group" aria-label={`Adjustment ${index + 1}`}>
      <div class="adjustment">
        {engine.adjustmentFields().map((field) => (
          <label key={field.key} class="above" data-key={field.key}>
            <span>{field.label}</span>
            {control(field)}
          </label>
        ))}
        <button aria-label={`Remove ${name}`} onClick={remove}>
          ×
        </button>
      </div>
      <Mistakes
        mistakes={mistakes.filter(
          ({ spot }) => spot?.kind === "adjustment" && spot.index === index,
        )}
      />
    </div>
  );
}

export function Adjustments(props: ViewProps): VNode {
  const { league, review, edit } = props;
  const { teams, weeks, adjustments = [] } = league;
  const add = (teams: number[], week: number, what: string): void => {
    const added = teams.map((team) => ({ team, values: { week: String(week) } }));
    edit(
      edits.changingAdjustments((all) => [...all, ...added]),
      { what },
    );
    focusWhenDrawn({ kind: "adjustment", index: adjustments.length, key: "won" });
  };
  const ids = teams.map(({ id }) => id);
  return (
    <details>
      <summary>
        Adjustments and points carried in{adjustments.length > 0 && ` (${adjustments.length})`}
      </summary>
      <div class="stack">
        <p class="hint">
          Each is added to the standings in its week, and listed on the sheet. Write -1 to take a
          point away.
        </p>
        <div class="cards">
          {adjustments.map((adjustment, index) => (
            <Adjustment key={index} {...props} adjustment={adjustment} index={index} />
          ))}
        </div>
        <div class="chips">
          <button onClick={() => add(ids.slice(0, 1), review.latestWeek, "adding an adjustment")}>
            Add an adjustment
          </button>
          <button onClick={() => add(ids, (weeks[0]?.number ?? 1) - 1, "carrying in points")}>
            Carry in each team's points
          </button>
        </div>
      </div>
    </details>
  );
}
