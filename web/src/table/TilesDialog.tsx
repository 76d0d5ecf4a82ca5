// A winning hand by its tiles, on the Riichi screen's keys. The table fills in all that it knows.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type RiichiRequest, type Target, engine } from "../mahjong/engine";
import { Headline } from "../mahjong/Answer";
import { Rack } from "../mahjong/Rack";
import { WinningTile } from "../mahjong/WinningTile";
import { TileKeys, WIN_TARGETS } from "../mahjong/tiles";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/Text";
import { Choice, Counter, Key, NotationField, Toggle } from "../ui/controls";
import { useLastGood } from "../ui/hooks";
import { capitalized } from "../ui/sentence";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import type { EnteredTiles } from "./engine";
import { type Form, NO_TILES, toggled } from "./game";

const INDICATORS = [
  ["dora", "Dora indicators"],
  ["ura", "Ura indicators"],
] as const;

/** What the table knows of a win. */
export interface Known {
  seat: string;
  round: string;
  honba: number;
  tsumo: boolean;
  hasRiichi: boolean;
}

interface Props {
  title: string;
  form: Form;
  known: Known;
  tiles: EnteredTiles;
  onChange: (tiles: EnteredTiles) => void;
  onClose: () => void;
}

export function TilesDialog({ title, form, known, tiles, onChange, onClose }: Props): VNode {
  const [target, setTarget] = useState<Target>("hand");
  const [redInChi, setRedInChi] = useState(false);
  const { hasRiichi, ...table } = known;
  const requestFor = ({ flags, ...written }: EnteredTiles): RiichiRequest => ({
    request: {
      ...written,
      ...table,
      ...(!form.house.trim() && { rules: form.rules }),
      flags: hasRiichi && !flags.includes("double_riichi") ? [...flags, "riichi"] : flags,
    },
    house_rules: form.house,
    target,
    red_in_chi: redInChi,
    takes_out: true,
  });
  const reply = engine.riichi(requestFor(tiles));
  const view = useLastGood(reply, () => engine.riichi(requestFor(NO_TILES)));
  const isStale = Boolean(reply.fault);

  const change = (changes: Partial<EnteredTiles>): void => onChange({ ...tiles, ...changes });
  const list = INDICATORS.find(([name]) => name === target)?.[0];
  const onHand = (hand: string): void => {
    change({ hand });
    setRedInChi(false);
    if (!list) setTarget("hand");
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack close table-tiles">
        <NotationField label="Hand" value={tiles.hand} onChange={(hand) => change({ hand })} />
        <Rack view={view} isStale={isStale} onHand={onHand} onDiscard={null} />
        <Headline verdict={view.verdict} fault={reply.fault}>
          <small class="in-force">
            <Text text={view.in_force} />.
          </small>
        </Headline>
        <div class="targets">
          <Choice
            label="Where a tapped tile goes"
            options={WIN_TARGETS}
            value={target}
            onChange={setTarget}
          />
        </div>
        <div class="picker" role="group" aria-label="Tiles to add" inert={isStale}>
          <div key={target} {...TAKES_QUICK_TAPS}>
            <TileKeys
              taps={view.keys}
              verb="Add"
              onText={(text) => (list ? change({ [list]: text }) : onHand(text))}
            />
          </div>
          {target === "chi" && (
            <Toggle on={redInChi} onChange={setRedInChi}>
              With a red five
            </Toggle>
          )}
        </div>
        {target === "chi" && <p class="hint">Tap the lowest tile of the run.</p>}
        {INDICATORS.filter(([name]) => view[name].length > 0).map(([name, label]) => (
          <div key={name} class="winners" role="group" aria-label={label}>
            <span aria-hidden="true">{label}</span>
            <div class="row">
              <TileKeys
                taps={view[name]}
                verb="Remove"
                onText={(text) => change({ [name]: text })}
              />
            </div>
          </div>
        ))}
        <WinningTile view={view} hand={tiles.hand} isStale={isStale} onHand={onHand} />
        {view.players === 3 && (
          <Counter
            label="Kita"
            value={String(tiles.kita)}
            onChange={(kita) => change({ kita: Number(kita) })}
          />
        )}
        <div class="chips">
          {engine
            .riichiChoices()
            .flags.filter(([id]) => id !== "riichi")
            .map(([id, english]) => (
              <Toggle
                key={id}
                title={english}
                on={tiles.flags.includes(id)}
                onChange={(on) => change({ flags: toggled(tiles.flags, id, on) })}
              >
                {capitalized(id.replace("_", " "))}
              </Toggle>
            ))}
        </div>
        <div class="settle">
          <Key
            class="primary"
            onPress={view.verdict.wins && !isStale && onClose}
            whyNot="these tiles don't win"
          >
            Use this hand
          </Key>
        </div>
      </div>
    </Dialog>
  );
}
