// The table, for a phone that lies among the players: each seat faces its own side.

import type { VNode } from "preact";

import { Key } from "../ui/controls";
import { capitalized } from "../ui/sentence";
import type { SeatView, TableView } from "./engine";
import { plainly, withMinus } from "./game";

interface SeatProps {
  seat: SeatView;
  wind: string | undefined;
  /** Why no hand can be entered now, if none can. */
  whyNot: string | null;
  onWin: () => void;
  onRiichi: (on: boolean) => void;
}

function Seat({ seat, wind, whyNot, onWin, onRiichi }: SeatProps): VNode {
  const { name, score, standing, has_riichi, why_no_riichi } = seat;
  const whyNoRiichi = whyNot ?? (why_no_riichi && plainly(why_no_riichi));
  return (
    <div class={wind === "east" ? "seat dealer" : "seat"} role="group" aria-label={name}>
      <Key class="player" onPress={!whyNot && onWin} whyNot={whyNot}>
        <span class="seated">
          {wind && <span class="wind">{capitalized(wind)}</span>} <bdi>{name}</bdi>
        </span>{" "}
        <strong class="points">{withMinus(score)}</strong> <small>{standing}</small>
      </Key>
      <Key
        class="stick"
        isOn={has_riichi}
        onPress={!whyNoRiichi && (() => onRiichi(!has_riichi))}
        whyNot={whyNoRiichi}
      >
        Riichi
      </Key>
    </div>
  );
}

interface Props {
  view: TableView;
  onEnd: (winner: number | null) => void;
  onRiichi: (seat: number, on: boolean) => void;
  onNewGame: () => void;
}

export function Felt({ view, onEnd, onRiichi, onNewGame }: Props): VNode {
  const { seats, deal, obstacle } = view;
  const whyOver = deal ? null : "the game is over";
  const whyNot = obstacle ? `first correct or delete hand ${obstacle.number}` : whyOver;
  const declared = seats.filter((seat) => seat.has_riichi).length;
  return (
    <section class="felt" aria-label="The table">
      {seats.map((seat, at) => (
        <div key={at} class="side" style={{ rotate: `${-90 * at}deg` }}>
          <Seat
            seat={seat}
            wind={deal?.winds[at]}
            whyNot={whyNot}
            onWin={() => onEnd(at)}
            onRiichi={(on) => onRiichi(at, on)}
          />
        </div>
      ))}
      <div class="middle">
        <p role="status">
          <strong>{deal ? `${capitalized(deal.round)} ${deal.number}` : "Game over"}</strong>{" "}
          <span>
            {[
              ...(view.is_in_last_hand ? ["last hand"] : []),
              ...(deal?.counters ?? []),
              ...(declared > 0 ? [`${declared} riichi`] : []),
            ].join(", ")}
          </span>
        </p>
        {deal ? (
          <Key onPress={!whyNot && (() => onEnd(null))} whyNot={whyNot}>
            No winner
          </Key>
        ) : (
          <button onClick={onNewGame}>Play again</button>
        )}
      </div>
    </section>
  );
}
