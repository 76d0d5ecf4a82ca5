// Each bowler's arithmetic, and the game as text that can be typed or pasted.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Fault, type Played, type Throw, engine, sure } from "../engine";
import { Block } from "../ui/Document";
import { FaultNote } from "../ui/FaultNote";
import { Later } from "../ui/Later";
import { NotationField } from "../ui/controls";
import type { Match } from "./match";
import type { Scoring } from "./scoring";

function Arithmetic({ played }: { played: Played }): VNode | null {
  return played.balls.length > 0 ? <Block block={sure(engine.arithmetic(played))} /> : null;
}

interface TypedProps {
  name: string;
  played: Played;
  marks: string;
  onGame: (balls: Throw[]) => void;
}

function TypedGame({ name, played, marks, onGame }: TypedProps): VNode {
  const [draft, setDraft] = useState<{ of: string; text: string; fault?: Fault }>();
  const { text = marks, fault } = draft?.of === marks ? draft : {};
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text === marks) return;
    const reply = engine.readGame({ played, text });
    setDraft(reply.fault && { of: marks, text, fault: reply.fault });
    if (reply.value) onGame(reply.value);
  };
  return (
    <form onSubmit={submit}>
      <NotationField
        label={`${name}'s game`}
        value={text}
        placeholder="X 7/ 9-"
        onChange={(text) => setDraft({ of: marks, text })}
      >
        <button>Set</button>
      </NotationField>
      <div role="alert">{fault && <FaultNote fault={fault} />}</div>
    </form>
  );
}

export function Working({ match, scoring }: { match: Match; scoring: Scoring }): VNode {
  const playedBy = (bowler: number): Played => ({
    variant: match.variant,
    balls: match.bowlers[bowler]!.balls,
  });
  return (
    <Later summary="Show the working, or type a game">
      {scoring.lines.map((line, bowler) => (
        <div class="stack" key={bowler}>
          <TypedGame
            name={scoring.names[bowler]!}
            played={playedBy(bowler)}
            marks={line.marks}
            onGame={(balls) => scoring.retype(bowler, balls)}
          />
          <Arithmetic played={playedBy(bowler)} />
        </div>
      ))}
    </Later>
  );
}
