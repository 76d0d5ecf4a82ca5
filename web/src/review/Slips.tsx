// The discards that cost most. A tap on one shows its turn.

import type { VNode } from "preact";

import type { ListedSlip, ReviewView } from "../generated/review";
import { Later } from "../ui/Later";
import { Text } from "../ui/Text";
import { showStepper } from "./Stepper";

const FEW = 5;

interface Props {
  review: ReviewView;
  step: number;
  onStep: (step: number) => void;
}

export function Slips({ review: { counts, slips, limits }, step, onStep }: Props): VNode {
  const open = (step: number): void => {
    onStep(step);
    // Until the next frame, the page holds a tapped control still.
    requestAnimationFrame(showStepper);
  };
  const list = (slips: ListedSlip[]): VNode => (
    <ol class="slips">
      {slips.map((slip) => (
        <li key={slip.step}>
          <button aria-current={slip.step === step} onClick={() => open(slip.step)}>
            <b>{slip.moment}</b>{" "}
            <span>
              <Text text={slip.finding} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
  return (
    <>
      <h2>
        {slips.length > 0 ? "The costliest slips" : "No discard was clearly worse than another"}
      </h2>
      {slips.length > 0 && list(slips.slice(0, FEW))}
      {slips.length > FEW && (
        <Later summary={`Smaller slips (${slips.length - FEW})`}>{list(slips.slice(FEW))}</Later>
      )}
      <p class="hint" role="status">
        {counts}. {limits}
      </p>
    </>
  );
}
