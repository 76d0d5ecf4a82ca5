// What can be done to a week as a whole.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Later } from "../ui/Later";
import { Key, Toggle, VERBATIM } from "../ui/controls";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import type { WrittenWeek } from "./engine";

interface NumberProps {
  label: string;
  verb: string;
  /** Why a number won't do, if it won't. */
  objection: (number: number) => string | false;
  onNumber: (number: number) => void;
}

function NumberField({ label, verb, objection, onNumber }: NumberProps): VNode {
  const [typed, setTyped] = useState("");
  const number = edits.weekNumber(typed);
  const whyNot = number === null ? "type the number first" : objection(number);
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          {...VERBATIM}
          inputMode="numeric"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Key onPress={!whyNot && (() => onNumber(number!))} whyNot={whyNot || null}>
        {verb}
      </Key>
    </div>
  );
}

interface Props extends ViewProps {
  night: WrittenWeek;
  onWeek: (week: number) => void;
}

export function WeekActions({ night, league, review, edit, onWeek }: Props): VNode {
  const week = night.number;
  const firstLane = edits.firstLane(night);
  const renumber = (number: number): void => {
    const renumbered = edits.withWeek({ ...night, number });
    edit((old) => renumbered(edits.withoutWeek(week)(old)), { what: `renumbering week ${week}` });
    onWeek(number);
  };
  return (
    <Later summary="Move the lanes, or renumber or delete this week">
      {firstLane !== null && (
        <NumberField
          label="First lane"
          verb="Move the lanes"
          objection={(lane) => lane % 2 === 0 && "a pair of lanes starts with an odd one"}
          onNumber={(lane) =>
            edit(edits.shiftingLanes(week, lane - firstLane), {
              what: `moving the lanes of week ${week}`,
            })
          }
        />
      )}
      <NumberField
        label="New number"
        verb="Renumber"
        objection={(wanted) =>
          league.weeks.some(({ number }) => number === wanted) &&
          `there is a week ${wanted} already`
        }
        onNumber={renumber}
      />
      <div class="chips even">
        <Toggle
          on={review.isRollOff}
          onChange={(on) =>
            edit(edits.markingRollOff(week, on), { what: `whether week ${week} is a roll-off` })
          }
        >
          It is a roll-off
        </Toggle>
        <button onClick={() => edit(edits.withoutWeek(week), { what: `deleting week ${week}` })}>
          Delete week {week}
        </button>
      </div>
    </Later>
  );
}
