// Who won, from whom, and with what.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Choice, Key, VERBATIM } from "../ui/controls";
import { OnePlayer } from "./Players";
import { SizePicker } from "./SizePicker";
import { TilesDialog } from "./TilesDialog";
import type { DraftView, EnteredWin, Entry } from "./engine";
import { type Form, newWin } from "./game";

const TSUMO = "tsumo";

interface Props {
  form: Form;
  names: string[];
  mostRons: number;
  entry: Entry;
  draft: DraftView;
  change: (changes: Partial<Entry>) => void;
}

function From({ names, entry, change }: Props): VNode {
  const winners = entry.wins.map((win) => win.winner);
  const others = names.flatMap((name, seat) =>
    winners.includes(seat) ? [] : [[String(seat), name] as const],
  );
  return (
    <Choice
      label="From"
      showsLabel
      options={winners.length > 1 ? others : [[TSUMO, "Tsumo"], ...others]}
      value={entry.tsumo ? TSUMO : String(entry.discarder)}
      onChange={(from) =>
        change({ tsumo: from === TSUMO, discarder: from === TSUMO ? null : Number(from) })
      }
    />
  );
}

function OneWin(props: Props & { at: number }): VNode {
  const { form, names, mostRons, entry, draft, change, at } = props;
  const [showsTiles, setShowsTiles] = useState(false);
  const win = entry.wins[at]!;
  const { winner, size, called, tiles, liable } = win;
  const keys = draft.sizes[at]!;
  const changeWin = (changes: Partial<EnteredWin>, also: Partial<Entry> = {}): void =>
    change({ wins: entry.wins.with(at, { ...win, ...changes }), ...also });

  const hasTiles = size === null && !called && tiles !== null;
  const isYakuman = [...keys.limits, ...keys.rare].some(
    (key) => key.size === size && key.takes_pao,
  );
  const isLast = at === entry.wins.length - 1;
  const hasWay = winner !== null && (entry.tsumo || entry.discarder !== null);
  const openTiles = (): void => {
    if (tiles) changeWin({ size: null, called: null });
    setShowsTiles(true);
  };
  return (
    <div class="stack close win" role="group" aria-label={`Win ${at + 1}`}>
      <OnePlayer
        label="Winner"
        names={names}
        chosen={winner}
        onChange={(winner) =>
          changeWin({ winner }, winner === entry.discarder ? { discarder: null } : {})
        }
      />
      {at === 0 && <From {...props} />}
      <SizePicker
        keys={keys}
        chosen={size}
        onChoose={(key) =>
          changeWin({ size: key.size, called: null, liable: key.takes_pao ? liable : null })
        }
      >
        <input
          {...VERBATIM}
          class="called-points"
          aria-label="Points"
          placeholder="Points"
          value={called ?? ""}
          onInput={({ currentTarget }) =>
            changeWin({ called: currentTarget.value || null, size: null })
          }
        />
        <Key isOn={hasTiles} onPress={hasWay && openTiles} whyNot="first choose who won, from whom">
          Tiles
        </Key>
        {isLast && !entry.tsumo && entry.wins.length < mostRons && (
          <button
            aria-label="Another ron on this discard"
            onClick={() => change({ wins: [...entry.wins, newWin(null)] })}
          >
            Another ron
          </button>
        )}
        {entry.wins.length > 1 && (
          <button onClick={() => change({ wins: entry.wins.filter((other) => other !== win) })}>
            Remove
          </button>
        )}
      </SizePicker>
      {(isYakuman || hasTiles || liable !== null) && (
        <Choice
          label="Pao"
          showsLabel
          options={names.map((name, seat) =>
            seat === winner ? (["null", "Nobody"] as const) : ([String(seat), name] as const),
          )}
          value={String(liable)}
          onChange={(seat) => changeWin({ liable: seat === "null" ? null : Number(seat) })}
        />
      )}
      {showsTiles && winner !== null && (
        <TilesDialog
          title={`${names[winner]}'s tiles`}
          form={form}
          known={{
            seat: draft.deal.winds[winner]!,
            round: draft.deal.round,
            honba: draft.hand_honba,
            tsumo: entry.tsumo,
            hasRiichi: entry.riichi.includes(winner),
          }}
          tiles={tiles ?? draft.shared_tiles}
          onChange={(tiles) => changeWin({ tiles, size: null, called: null })}
          onClose={() => setShowsTiles(false)}
        />
      )}
    </div>
  );
}

export function WinFields(props: Props): VNode {
  return (
    <>
      {props.entry.wins.map((_, at) => (
        <OneWin key={at} at={at} {...props} />
      ))}
    </>
  );
}
