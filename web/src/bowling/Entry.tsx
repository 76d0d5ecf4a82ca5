// The panel that takes the next ball: a prompt over the keypad or the pin deck.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { recall, remember } from "../storage";
import { Key, Toggle } from "../ui/controls";
import { useWindowEvent } from "../ui/hooks";
import { Keypad, isForTheSheet } from "./Keypad";
import { PinDeck } from "./PinDeck";
import { type Match, nameOf } from "./match";
import type { Scoring } from "./scoring";

interface Props {
  match: Match;
  scoring: Scoring;
  onRematch: () => void;
}

function BallChoice({ scoring: { correcting, lines, correct } }: { scoring: Scoring }): VNode {
  const balls = correcting && lines[correcting.bowler]?.frames[correcting.frame - 1]?.balls;
  return (
    <div class="correcting" role="group" aria-label="The ball to correct">
      {balls?.map(({ index, mark }, at) => (
        <Toggle
          key={index}
          on={index === correcting!.index}
          onChange={() => correct({ ...correcting!, index, entered: [] })}
        >
          Ball {at + 1}: {mark}
        </Toggle>
      ))}
    </div>
  );
}

export function Entry({ match, scoring, onRematch }: Props): VNode {
  const { line, correcting, undo, enter, played } = scoring;
  const { next } = line;
  const [wantsDeck, setWantsDeck] = useState(() => recall("deck") === "1");
  const panel = useRef<HTMLElement>(null);
  const cancel = (): void => scoring.correct(undefined);
  const thrown = scoring.lines.at(scoring.bowler)!.frames.flatMap(({ balls }) => balls);
  const recorded = correcting?.entered.length === 0 ? thrown[correcting.index] : undefined;
  const standing = wantsDeck ? next?.standing : null;

  useWindowEvent("keydown", (event) => {
    if (!isForTheSheet(event)) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === "Escape" && correcting) cancel();
    if (event.key === "Backspace" || (isCommand && event.key === "z")) undo?.();
  });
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
                <bdi>{nameOf(match, scoring.bowler)}</bdi>
              </strong>{" "}
              <span>
                {correcting ? "correct frame" : "frame"} {next.frame}, ball {next.ball}
              </span>
            </>
          ) : (
            <strong>{scoring.result}</strong>
          )}
        </p>
        {correcting ? <Key onPress={cancel}>Cancel</Key> : <Key onPress={undo}>Undo</Key>}
      </div>
      {correcting && <BallChoice scoring={scoring} />}
      {next ? (
        <Keypad
          key={next.keys.length}
          keys={next.keys}
          onBall={enter}
          deck={
            standing && (
              <PinDeck
                key={JSON.stringify([scoring.bowler, played])}
                played={played}
                standing={standing}
                recorded={recorded?.left ?? []}
                onBall={enter}
              />
            )
          }
          wantsDeck={wantsDeck}
          onWantsDeck={(on) => {
            remember("deck", on ? "1" : null);
            setWantsDeck(on);
          }}
        />
      ) : (
        <button class="primary" onClick={onRematch}>
          Bowl another game
        </button>
      )}
    </section>
  );
}
