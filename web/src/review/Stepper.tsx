// One turn of the game as its player saw it, with the keys that go to any other.

import type { VNode } from "preact";

import { formLink, readForm } from "../forms";
import type { ReviewStep, ReviewView } from "../generated/review";
import { DangerTiles } from "../mahjong/DangerPanel";
import { TileGroups } from "../mahjong/tiles";
import { Block } from "../ui/Document";
import { Text } from "../ui/Text";
import { Key } from "../ui/controls";
import { TAKES_QUICK_TAPS } from "../ui/taps";

const STEPPER_ID = "review-steps";

/** On a phone it lies below the list of slips. */
export function showStepper(): void {
  const stepper = document.getElementById(STEPPER_ID);
  if (!stepper) return;
  stepper.focus({ preventScroll: true });
  const { top } = stepper.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) stepper.scrollIntoView();
}

function Turn({ step: { table, danger, position } }: { step: ReviewStep }): VNode {
  return (
    <>
      <div class={position ? "section turn discarding" : "section turn"}>
        <h3>{table.heading && <Text text={table.heading} />}</h3>
        {table.blocks.map((block, at) =>
          position && block.kind === "tiles" ? (
            <TileGroups key={at} groups={block.content} markedAs="the one thrown" />
          ) : (
            <Block key={at} block={block} />
          ),
        )}
      </div>
      {danger.length > 0 && <h3>Danger, the safest first</h3>}
      {danger.length > 0 && <DangerTiles tiles={danger} />}
      {position && (
        <a class="file" href={formLink("riichi", readForm("riichi", position))}>
          Open this position
        </a>
      )}
    </>
  );
}

interface Props {
  review: ReviewView;
  at: number;
  onStep: (step: number) => void;
}

export function Stepper({ review: { hands, steps }, at, onStep }: Props): VNode {
  const step = steps[at]!;
  const startOf = (hand: number): number => steps.findIndex((each) => each.hand === hand);
  const start = startOf(step.hand);
  const ofThisHand = steps.filter(({ hand }) => hand === step.hand);
  const hasSlip = (hand: number): boolean =>
    steps.some((each) => each.hand === hand && each.is_slip);
  return (
    <section id={STEPPER_ID} class="panel stack" aria-label="Step through" tabIndex={-1}>
      <div class="stepping" {...TAKES_QUICK_TAPS}>
        <select
          aria-label="Hand"
          value={step.hand}
          onChange={({ currentTarget }) => onStep(startOf(Number(currentTarget.value)))}
        >
          {hands.map((name, hand) => (
            <option key={hand} value={hand}>
              {hasSlip(hand) ? `${name}, with a slip` : name}
            </option>
          ))}
        </select>
        <Key onPress={at > 0 && (() => onStep(at - 1))} whyNot="this is the game's first turn">
          Back
        </Key>
        <Key onPress={at < steps.length - 1 && (() => onStep(at + 1))} whyNot="the log ends here">
          Next
        </Key>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={step.moment}
          min={0}
          max={ofThisHand.length - 1}
          value={at - start}
          onInput={({ currentTarget }) => onStep(start + currentTarget.valueAsNumber)}
        />
      </div>
      <Turn step={step} />
    </section>
  );
}
