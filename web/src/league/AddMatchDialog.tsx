// One more match: in the week that is shown, ahead of its own week, or as a roll-off.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { Choice, Key } from "../ui/controls";
import { WeekField } from "./FileDetails";
import type { ViewProps } from "./OpenLeague";
import * as edits from "./edits";
import { type WrittenWeek, engine, orCause } from "./engine";
import { startOfRow } from "./spots";

type Kind = "shown" | "early" | "roll-off";

interface Props extends ViewProps {
  week: number;
  onClose: () => void;
}

export function AddMatchDialog({ week, text, league, review, edit, goTo, onClose }: Props): VNode {
  const next = review.latestWeek + 1;
  const [kind, setKind] = useState<Kind>(review.unmatched.length > 1 ? "shown" : "early");
  const [ownWeek, setOwnWeek] = useState(String(next));
  const [chosen, setChosen] = useState<{ team?: number; opponent?: number | null }>({});
  const offered = kind === "shown" ? review.unmatched : league.teams.map(({ id }) => id);
  const team = chosen.team ?? offered[0];
  const opponent =
    chosen.opponent === undefined ? (offered.find((id) => id !== team) ?? null) : chosen.opponent;

  const withMatch = (): WrittenWeek | string => {
    if (team === undefined) return `every team has its match in week ${week}`;
    if (kind === "roll-off" && review.whyNoNextWeek) return review.whyNoNextWeek;
    const weeks = { shown: String(week), early: ownWeek, "roll-off": String(next) };
    const request = { week: weeks[kind], team, opponent, isEarly: kind === "early" };
    return orCause(() => engine.withMatch(text, request));
  };
  const night = withMatch();
  const add = (night: WrittenWeek): void => {
    const added = edits.withWeek(night);
    const marked = edits.markingRollOff(night.number, true);
    edit((old) => added(kind === "roll-off" ? marked(old) : old), {
      what: `adding a match to week ${night.number}`,
    });
    goTo(startOfRow(review, night.number, team!, 0));
    onClose();
  };

  const options = offered.map((id) => (
    <option key={id} value={id}>
      {edits.nameOf(league.teams, id)}
    </option>
  ));
  const hints = {
    shown: week < review.latestWeek && "It counts as bowled late, so it changes no week since.",
    early: "Its games count in the averages from now on, and its points when its week comes.",
    "roll-off": `It is week ${next}. Its games count in the averages, but not in the standings.`,
  };
  return (
    <Dialog title="Add a match" onClose={onClose}>
      <div class="stack">
        <Choice<Kind>
          label="When"
          options={[
            ["shown", `In week ${week}`],
            ["early", "Bowled early"],
            ["roll-off", "A roll-off"],
          ]}
          value={kind}
          onChange={(kind) => {
            setKind(kind);
            setChosen({});
          }}
        />
        {hints[kind] && <p class="hint">{hints[kind]}</p>}
        {kind === "early" && (
          <WeekField label="It belongs to week" value={ownWeek} onChange={setOwnWeek} />
        )}
        <label class="above">
          <span>Team</span>
          <select
            value={team}
            onChange={(event) => setChosen({ ...chosen, team: Number(event.currentTarget.value) })}
          >
            {options}
          </select>
        </label>
        <label class="above">
          <span>Against</span>
          <select
            value={opponent ?? ""}
            onChange={({ currentTarget: { value } }) =>
              setChosen({ ...chosen, opponent: value ? Number(value) : null })
            }
          >
            {options}
            <option value="">Nobody: a bye</option>
          </select>
        </label>
        <Key
          class="primary"
          onPress={typeof night !== "string" && (() => add(night))}
          whyNot={typeof night === "string" ? night : null}
        >
          Add the match
        </Key>
      </div>
    </Dialog>
  );
}
