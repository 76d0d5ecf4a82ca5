import type { VNode } from "preact";

import { CLEARING, EXAMPLE_SHOWN, type FormProps, TYPING } from "../forms";
import { ClearKey } from "../ui/ClearKey";
import { UndoBar } from "../ui/UndoBar";
import { Choice, NotationField } from "../ui/controls";
import { useLastGood } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import { Answer, Headline } from "./Answer";
import { engine, startEngine } from "./engine";
import { TileKeys } from "./tiles";
import "./tileStyles";

const EXAMPLE = "22233355777888";
const SUITS = [
  ["m", "Characters"],
  ["p", "Circles"],
  ["s", "Bamboo"],
] as const;

export const OneSuit = lazy(() => startEngine().then(() => OneSuitScreen));

function OneSuitScreen({ form: { hand, suit }, change, undoing }: FormProps<"mahjong">): VNode {
  const reply = engine.oneSuit({ text: hand, suit });
  const view = useLastGood(reply, () => engine.oneSuit({ text: "", suit }));
  const isStale = Boolean(reply.fault);
  const onHand = (hand: string, what: string): void => change({ hand }, { what });
  const chooseSuit = (suit: (typeof SUITS)[number][0]): void => {
    const rewritten = reply.value?.in_each_suit.find(([letter]) => letter === suit)?.[1];
    change({ suit, hand: rewritten ?? hand }, { what: "changing the suit" });
  };
  return (
    <div class="columns">
      <section class="stack" aria-label="Tiles">
        <NotationField
          label="Hand"
          value={hand}
          placeholder={EXAMPLE}
          onChange={(hand) => change({ hand }, TYPING)}
        >
          <ClearKey
            isBlank={hand === ""}
            onClear={() => change({ hand: "" }, CLEARING)}
            onExample={() => change({ hand: EXAMPLE }, EXAMPLE_SHOWN)}
          />
        </NotationField>
        <div class="rack" role="group" aria-label="The hand" inert={isStale}>
          <TileKeys taps={view.rack} verb="Remove" onText={onHand} />
        </div>
        <div
          class="picker nine"
          role="group"
          aria-label="Tiles to add"
          inert={isStale}
          {...TAKES_QUICK_TAPS}
        >
          <TileKeys taps={view.keys} verb="Add" onText={onHand} />
        </div>
        <Choice label="Suit" options={SUITS} value={view.suit} onChange={chooseSuit} />
        <UndoBar undoing={undoing} />
        <Headline verdict={view.verdict} fault={reply.fault} />
      </section>
      <Answer
        verdict={view.verdict}
        isStale={isStale}
        onDiscard={({ hand }, what) => onHand(hand, what)}
      />
    </div>
  );
}
