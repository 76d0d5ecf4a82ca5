// The panel that takes the next ball: a prompt over the keypad or the pin deck.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { recall, remember } from "../keeping/storage";
import { UndoBar } from "../ui/UndoBar";
import { sentence } from "../ui/sentence";
import { Toggle } from "../ui/controls";
import { useWindowEvent } from "../ui/hooks";
import { Keypad, isFivePin, isForTheSheet } from "./Keypad";
import { PinDeck } from "./PinDeck";
import type { Match } from "./match";
import type { Scoring } from "./scoring";
import { useClearOfKeypad } from "./useClearOfKeypad";

const WANTS_DECK_KEY = "deck";

interface Props {
  match: Match;
  scoring: Scoring;
  onRematch: () => void;
}

function BallChoice({
  scoring: { correcting, lines, correct, settle },
}: {
  scoring: Scoring;
}): VNode {
  const balls = correcting && lines[correcting.bowler]?.frames[correcting.frame - 1]?.balls;
  const kept = correcting?.kept;
  if (kept) {
    return (
      <div class="correcting">
        <button class="primary" onClick={() => settle(kept.balls)}>
          Keep the rest as it was: {kept.marks}
        </button>
      </div>
    );
  }
  return (
    <div class="correcting" role="group" aria-label="The ball to correct">
      {balls?.map(({ index, mark }, at) => (
        <Toggle
          key={index}
          on={index === correcting!.index}
          onChange={() => correct({ ...correcting!, index, entered: [], kept: null })}
        >
          Ball {at + 1}: {mark}
        </Toggle>
      ))}
    </div>
  );
}

export function Entry({ match, scoring, onRematch }: Props): VNode {
  const { line, correcting, undoing, enter, played } = scoring;
  const next = scoring.bowler < 0 ? null : line.next;
  const [wantsDeck, setWantsDeck] = useState(() => recall(WANTS_DECK_KEY) === "1");
  const panel = useRef<HTMLElement>(null);
  const cancel = (): void => scoring.correct(undefined);
  const thrown = scoring.lines.at(scoring.bowler)!.frames.flatMap(({ balls }) => balls);
  const recorded = correcting?.entered.length === 0 ? thrown[correcting.index] : undefined;
  const standing = wantsDeck ? next?.standing : null;

  const lacksDeck = wantsDeck && next && !standing && !isFivePin(next.keys);
  const warning =
    scoring.warning ?? (lacksDeck && "the pins standing are not known, so give a count");

  useWindowEvent("keydown", (event) => {
    if (!isForTheSheet(event)) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === "Escape" && correcting) cancel();
    if (correcting) return;
    const key = event.key.toLowerCase();
    if (isCommand && (key === "y" || (key === "z" && event.shiftKey))) undoing.redo?.make();
    else if (key === "backspace" || (isCommand && key === "z")) undoing.undo?.make();
  });
  useClearOfKeypad(panel, [scoring.bowler, match]);
  useEffect(() => {
    if (correcting) panel.current?.focus({ preventScroll: true });
  }, [correcting?.bowler, correcting?.frame]);

  return (
    <section class="entry" aria-label="Enter a ball" ref={panel} tabIndex={-1}>
      <div class="prompt">
        <p role="status">
          <span class="unseen">{scoring.said} </span>
          {next ? (
            <>
              <strong>
                <bdi>{scoring.names[scoring.bowler]}</bdi>
              </strong>{" "}
              <span>
                {correcting ? "correct frame" : "frame"} {next.frame}, ball {next.ball}
              </span>
            </>
          ) : (
            <strong>{scoring.result}</strong>
          )}
          {warning && <small>{sentence(warning)}</small>}
        </p>
        {correcting && <button onClick={cancel}>Cancel</button>}
      </div>
      {correcting ? <BallChoice scoring={scoring} /> : <UndoBar undoing={undoing} />}
      <div class="pad">
        {next ? (
          <Keypad
            key={[next.keys.length, correcting?.frame].join()}
            keys={next.keys}
            onBall={enter}
            deck={
              standing && (
                <PinDeck
                  turn={JSON.stringify([scoring.bowler, played])}
                  played={played}
                  standing={standing}
                  recorded={recorded?.left ?? []}
                  onBall={enter}
                />
              )
            }
            wantsDeck={wantsDeck}
            onWantsDeck={(on) => {
              remember(WANTS_DECK_KEY, on ? "1" : null);
              setWantsDeck(on);
            }}
          />
        ) : (
          <button class="primary" onClick={onRematch}>
            Bowl another game
          </button>
        )}
      </div>
    </section>
  );
}
