import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import {
  CLEARING,
  EXAMPLE_SHOWN,
  type FormProps,
  type Forms,
  TYPING,
  formLink,
  readForm,
} from "../forms";
import { ClearKey } from "../ui/ClearKey";
import { Text } from "../ui/Text";
import { say } from "../ui/Toast";
import { UndoBar } from "../ui/UndoBar";
import { Choice, NotationField, Toggle } from "../ui/controls";
import { useLastGood } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import { Answer, Headline } from "./Answer";
import { OddsPanel } from "./OddsPanel";
import { Rack } from "./Rack";
import { RulesChoice } from "./RulesChoice";
import { Situation } from "./Situation";
import { WinningTile } from "./WinningTile";
import { type RiichiRequest, type Target, type Thrown, engine, startEngine } from "./engine";
import { chosenRules, hasLinkedRules, withRulesWritten } from "./houseRules";
import { LISTS, OPPONENTS, opponentFields } from "./lists";
import { TileKeys, WIN_TARGETS } from "./tiles";
import { useOdds } from "./useOdds";
import "./tileStyles";
import "../styles/odds.css";

const EXAMPLE = "234567m22345p678s";
const CHANGING_DRAWS = { what: "the draws left", merges: true };
const TARGETS = [
  ...WIN_TARGETS,
  ["seen", "Seen"],
  ["river", "River"],
  ["against", "Against"],
  ["passed", "Passed"],
] as const;
const HINTS: Partial<Record<Target, string>> = {
  chi: "Tap the lowest tile of the run.",
  against: "Tap the discards of a player in riichi, up to the one that declared it.",
  passed: "Tap what anyone has discarded since the riichi. To count it too, add it under Seen.",
};

type Form = Forms["riichi"];

/** What the next tap on a tile means. It lasts for one call, one mistake or one list. */
interface Aim {
  target: Target;
  /** Whose river or passed tiles the target is. */
  opponent?: number;
  redInChi?: boolean;
  /** A tile tapped in the rack was a mistake, and not a discard. */
  takesOut?: boolean;
}
const AT_HAND: Aim = { target: "hand" };

function requestOf(shown: Form, aim: Aim): RiichiRequest {
  const { target, opponent, redInChi = false, takesOut } = aim;
  const form = withRulesWritten(shown);
  const { hand, dora, ura, seen, river, seat, round } = form;
  const request = {
    ...{ hand, dora, ura, seen, seat, round },
    // An empty river would claim that nothing has been discarded.
    ...(river.trim() && { river }),
    ...(!form.house.trim() && { rules: form.rules }),
    against: OPPONENTS.map(({ against }) => form[against]),
    passed: OPPONENTS.map(({ passed }) => form[passed]),
    tsumo: form.tsumo === "1",
    pao: form.pao === "1",
    flags: form.flags.split(",").filter(Boolean),
    honba: Number(form.honba),
    sticks: Number(form.sticks),
    kita: Number(form.kita),
    draws: Number(form.draws),
  };
  return {
    request,
    house_rules: form.house,
    target,
    opponent,
    red_in_chi: redInChi,
    takes_out: takesOut,
  };
}

function whoseRules(form: Form): string {
  if (hasLinkedRules(form)) return "The link's rules";
  return withRulesWritten(form).house.trim() ? "My house rules" : "Rules";
}

export const Riichi = lazy(() => startEngine().then(() => RiichiScreen));

function RiichiScreen({ form, ownForm, change, undoing }: FormProps<"riichi">): VNode {
  const [aim, setAim] = useState(AT_HAND);
  const { target, opponent = 0 } = aim;
  const reply = engine.riichi(requestOf(form, aim));
  const view = useLastGood(reply, () => engine.riichi(requestOf(readForm("riichi", []), aim)));
  const isStale = Boolean(reply.fault);
  const { draws } = view;
  const position = requestOf({ ...form, draws: "0" }, AT_HAND);
  const odds = useOdds(reply.value?.is_in_play ? position : null, draws.now);
  const verdict = odds.forecast?.verdict ?? view.verdict;
  const isProvisional = odds.isWorking && verdict.discards.length > 1;

  const list = LISTS.find(
    (list) => list.target === target && (list.opponent ?? opponent) === opponent,
  );
  const onHand = (hand: string, what: string, drawsLeft = draws.now): void => {
    change({ hand, ...(drawsLeft !== draws.now && { draws: String(drawsLeft) }) }, { what });
    setAim(list ? { target, opponent } : AT_HAND);
  };
  const add = (text: string, what: string): void =>
    list ? change({ [list.field]: text }, { what }) : onHand(text, what, draws.after_key);
  const discard = ({ hand, river, passed }: Thrown, what: string): void => {
    change({ hand, river, ...opponentFields("passed", passed) }, { what });
    setAim(AT_HAND);
  };

  // Only the user's own choice of rules outlasts a hand.
  const blank = { ...readForm("riichi", []), ...chosenRules(ownForm) };
  const hasOnlyHand =
    formLink("riichi", { ...form, hand: "", draws: blank.draws }) === formLink("riichi", blank);
  const hasBeenWhole = useRef(false);
  hasBeenWhole.current =
    form.hand !== "" && (hasBeenWhole.current || reply.value?.is_whole === true);
  const clear = (): void => {
    change(blank, CLEARING);
    setAim(AT_HAND);
  };
  const typeHand = (hand: string, replacesAll: boolean): void => {
    const isNextHand = hasBeenWhole.current && (replacesAll || hand === "");
    if (!isNextHand) return change({ hand }, TYPING);
    hasBeenWhole.current = false;
    change({ ...blank, hand }, { what: "starting a new hand" });
    setAim(AT_HAND);
    if (!hasOnlyHand) say("A new hand: the last one's settings are cleared.");
  };

  const targetName = TARGETS.find(([name]) => name === target)![1].toLowerCase();
  const shownLists = LISTS.filter((each) => each === list || form[each.field] !== "");
  const mustDiscard = view.throws.length > 0;
  return (
    <div class="columns">
      <section class="stack close" aria-label="Tiles">
        <NotationField label="Hand" value={form.hand} placeholder={EXAMPLE} onChange={typeHand}>
          <ClearKey
            isBlank={formLink("riichi", form) === formLink("riichi", blank)}
            onClear={clear}
            onExample={() => change({ hand: EXAMPLE }, EXAMPLE_SHOWN)}
          />
        </NotationField>
        <Rack
          view={view}
          isStale={isStale}
          onHand={onHand}
          onTakeOut={(hand, what) => onHand(hand, what, draws.after_taking_out)}
          onDiscard={mustDiscard && !aim.takesOut ? discard : null}
        />
        <Headline verdict={verdict} fault={reply.fault} isProvisional={isProvisional}>
          <small class="in-force">
            <Text text={view.in_force} />. {whoseRules(form)}: {view.rules}.
          </small>
        </Headline>
        <div class="targets">
          <Choice
            label="Where a tapped tile goes"
            options={TARGETS}
            value={target}
            onChange={(target) => setAim({ target, opponent })}
          />
        </div>
        <div class="picker" role="group" aria-label="Tiles to add" inert={isStale}>
          <div key={target} {...TAKES_QUICK_TAPS}>
            <TileKeys
              taps={view.keys}
              verb={target === "hand" ? "Add" : `Add ${targetName}:`}
              onText={add}
            />
          </div>
          {target === "chi" && (
            <Toggle
              on={Boolean(aim.redInChi)}
              onChange={(redInChi) => setAim({ target, redInChi })}
            >
              With a red five
            </Toggle>
          )}
          {target !== "chi" && mustDiscard && (
            <Toggle
              on={Boolean(aim.takesOut)}
              onChange={(takesOut) => setAim({ ...aim, takesOut })}
            >
              Take out, not discard
            </Toggle>
          )}
        </div>
        <UndoBar undoing={undoing} />
        {view.note && <p class="hint">{view.note}.</p>}
        {HINTS[target] && <p class="hint">{HINTS[target]}</p>}
        {list?.opponent !== undefined && (
          <Choice
            label="Player in riichi"
            showsLabel
            options={OPPONENTS.slice(0, view.players - 1).map(({ name }, at) => [String(at), name])}
            value={String(opponent)}
            onChange={(chosen) => setAim({ target, opponent: Number(chosen) })}
          />
        )}
        {shownLists.map(({ field: name, label, taps, ...aimAtList }) => (
          <div class="list" key={name}>
            <NotationField
              label={label}
              value={form[name]}
              onChange={(text) => {
                change({ [name]: text }, TYPING);
                // Or the field would vanish under the cursor.
                if (text === "") setAim(aimAtList);
              }}
            />
            <div class="row" role="group" aria-label={`${label}, as tiles`} inert={isStale}>
              <TileKeys
                taps={taps(view)}
                verb="Remove"
                onText={(text, what) => change({ [name]: text }, { what })}
              />
            </div>
          </div>
        ))}
        <WinningTile view={view} hand={form.hand} isStale={isStale} onHand={onHand} />
        <Situation form={form} change={change} players={view.players} />
        <RulesChoice form={form} change={change} />
      </section>
      <Answer
        verdict={verdict}
        isStale={isStale}
        isProvisional={isProvisional}
        onDiscard={discard}
        danger={view.danger}
      >
        {view.is_in_play && (
          <OddsPanel
            odds={odds}
            draws={draws.now}
            mostDraws={draws.most}
            onDraws={(draws) => change({ draws: String(draws) }, CHANGING_DRAWS)}
          />
        )}
      </Answer>
    </div>
  );
}
