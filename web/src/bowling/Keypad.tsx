import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Key as BallKey, Throw } from "../engine";
import { say } from "../ui/Toast";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import { Key, Toggle } from "../ui/controls";
import { useWindowEvent } from "../ui/hooks";

const ALIASES: Record<string, string> = { "0": "-", G: "-", "15": "X" };

interface Props {
  keys: BallKey[];
  onBall: (ball: Throw) => void;
  /** Shown in place of the numbers. */
  deck: VNode | null | undefined;
  wantsDeck: boolean;
  onWantsDeck: (wantsDeck: boolean) => void;
}

/** Whether a key press is not meant for a text field or a dialog. */
export function isForTheSheet({ target, repeat, altKey }: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest("input, textarea, select");
  return !isTaken && !document.querySelector("dialog[open]") && !repeat && !altKey;
}

/** Only five-pin has a key for the head pin. */
export function isFivePin(keys: BallKey[]): boolean {
  return keys.some(({ label }) => label === "H");
}

export function Keypad({ keys, onBall, deck, wantsDeck, onWantsDeck }: Props): VNode {
  const [wantsSplit, setWantsSplit] = useState(false);
  const [isFoul, setIsFoul] = useState(false);
  const tensDigit = useRef("");
  const keyLabelled = (label: string): BallKey | undefined =>
    keys.find((key) => key.label === label);
  const hasFivePins = isFivePin(keys);
  const canSplit = !deck && keys.some((key) => key.split);
  const isSplit = wantsSplit && canSplit;

  const whyNoSplit = deck
    ? "The pin deck finds splits itself."
    : "Only a first ball leaves a split.";

  const press = (key: BallKey): (() => void) | null => {
    const ball = isFoul ? key.foul : isSplit ? key.split : key.ball;
    if (!ball) return null;
    return () => {
      setWantsSplit(false);
      setIsFoul(false);
      onBall(ball);
    };
  };
  useWindowEvent("keydown", (event) => {
    if (!isForTheSheet(event) || event.ctrlKey || event.metaKey) return;
    const typed = (/\d/.test(event.key) ? tensDigit.current : "") + event.key.toUpperCase();
    const key = keyLabelled(ALIASES[typed] ?? typed);
    // No five-pin ball scores 1, so there it starts 10 to 15.
    tensDigit.current = !key && typed === "1" ? typed : "";
    if (!key && typed === "S" && canSplit) setWantsSplit(!isSplit);
    if (!key && !/^1\d$/.test(typed)) return;
    event.preventDefault();
    const action = key && press(key);
    if (action) action();
    else say(`${key?.spoken ?? typed} is not possible now.`);
  });

  const button = (key: BallKey): VNode => (
    <Key
      key={key.label}
      label={key.spoken}
      class={/[X/]/.test(key.label) ? "clears" : undefined}
      onPress={press(key)}
      whyNot={key.why_not ?? "that ball can't leave a split, so turn “Split” off"}
    >
      {key.label === "F" ? "Foul" : key.label.replace("-", "–")}
    </Key>
  );
  return (
    <>
      {deck ?? (
        <div class={hasFivePins ? "keypad five" : "keypad"} {...TAKES_QUICK_TAPS}>
          {keys.filter(({ label }) => hasFivePins || label !== "F").map(button)}
        </div>
      )}
      {hasFivePins ? (
        <div class="extras">
          <Toggle on={isFoul} onChange={setIsFoul}>
            Foul that hit pins
          </Toggle>
        </div>
      ) : (
        <div class="extras">
          <span {...TAKES_QUICK_TAPS}>{button(keyLabelled("F")!)}</span>
          <button
            aria-pressed={isSplit}
            aria-disabled={!canSplit}
            onClick={() => (canSplit ? setWantsSplit(!isSplit) : say(whyNoSplit))}
          >
            Split
          </button>
          <Toggle on={wantsDeck} onChange={onWantsDeck}>
            Pin deck
          </Toggle>
        </div>
      )}
    </>
  );
}
