// How a riichi hand was won: the way, the winds, and what is on the table.

import type { VNode } from "preact";

import type { FormProps } from "../forms";
import { Later } from "../ui/Later";
import { Choice, Counter, Toggle } from "../ui/controls";
import { capitalized } from "../ui/sentence";
import { engine } from "./engine";

const WAYS = [
  ["", "Ron"],
  ["1", "Tsumo"],
] as const;
const COMMON_FLAGS = ["riichi", "ippatsu"];

export function Situation({
  form,
  change,
  players,
}: Pick<FormProps<"riichi">, "form" | "change"> & { players: number }): VNode {
  const choices = engine.riichiChoices();
  const winds = choices.winds.map((wind) => [wind, wind.charAt(0).toUpperCase(), wind] as const);
  const flags = form.flags.split(",").filter(Boolean);
  const nameOf = (flag: string): string => flag.replace("_", " ");
  const counter = (label: string, field: "honba" | "sticks" | "kita"): VNode => (
    <Counter
      label={label}
      value={form[field]}
      onChange={(count) => change({ [field]: count }, { what: `changing the ${field}` })}
    />
  );
  const toggles = (areCommon: boolean): VNode[] =>
    choices.flags
      .filter(([id]) => COMMON_FLAGS.includes(id) === areCommon)
      .map(([id, english]) => (
        <Toggle
          key={id}
          title={english}
          on={flags.includes(id)}
          onChange={(on) =>
            change(
              { flags: (on ? [...flags, id] : flags.filter((flag) => flag !== id)).join() },
              { what: `turning ${nameOf(id)} ${on ? "on" : "off"}` },
            )
          }
        >
          {capitalized(nameOf(id))}
        </Toggle>
      ));
  // Nothing that counts may hide in the closed panel.
  const hidden = [
    ...flags.filter((flag) => !COMMON_FLAGS.includes(flag)).map(nameOf),
    ...(["honba", "sticks"] as const).flatMap((name) =>
      form[name] ? `${name} ${form[name]}` : [],
    ),
    ...(form.pao ? ["pao"] : []),
  ];
  return (
    <>
      <div class="chips">
        <Choice
          label="Won by"
          options={WAYS}
          value={form.tsumo}
          onChange={(tsumo) => change({ tsumo }, { what: tsumo ? "Tsumo" : "Ron" })}
        />
        {toggles(true)}
      </div>
      <div class="winds">
        <Choice
          label="Seat"
          showsLabel
          options={winds}
          value={form.seat}
          onChange={(seat) => change({ seat }, { what: `the ${seat} seat` })}
        />
        <Choice
          label="Round"
          showsLabel
          options={winds}
          value={form.round}
          onChange={(round) => change({ round }, { what: `the ${round} round` })}
        />
      </div>
      {(players === 3 || form.kita !== "") && counter("Kita", "kita")}
      <Later
        summary={
          hidden.length > 0 ? `Also: ${hidden.join(", ")}` : "Also: honba, sticks and rarer wins"
        }
      >
        <div class="chips">
          {toggles(false)}
          <Toggle
            title="a liable player pays"
            on={form.pao === "1"}
            onChange={(on) =>
              change({ pao: on ? "1" : "" }, { what: `turning pao ${on ? "on" : "off"}` })
            }
          >
            Pao
          </Toggle>
        </div>
        {counter("Honba", "honba")}
        {counter("Riichi sticks", "sticks")}
      </Later>
    </>
  );
}
