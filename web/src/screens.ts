// The page's screens. A new one is one entry in `SCREENS`.

import { type VNode, h } from "preact";

import type { Note, Place } from "./address";
import { bowlingScreen } from "./bowling/screen";
import { formScreen } from "./formScreen";
import type { Belongings } from "./keeping/backup";
import type { Collection } from "./keeping/collection";
import { leagues } from "./league/saved";
import type { Fields } from "./link";
import { HOUSE_RULES_KEY, withRulesWritten } from "./mahjong/houseRules";
import { tables } from "./table/saved";
import { lazy } from "./ui/lazy";

/** `State` is what one window holds of the screen, beyond what is on the device. */
export interface Screen<State = unknown> {
  /** Its name in addresses and on devices, which never changes. */
  tab: string;
  title: string;
  draw(state: State, show: (state: State) => void): VNode;
  /** Where it saves its things, if it has many. */
  collection?: Collection;
  /** The keys of its other texts that a backup replaces. */
  singles?: string[];
  /** The screen as this device last had it. Whatever is damaged is set aside. */
  recalled?(): Opened<State>;
  /** With what another window has stored meanwhile. */
  caughtUp?(state: State): State;
  /** Absent if the screen holds too much for a link. */
  links?: Links<State>;
}

export interface Opened<State> {
  state: State;
  /** What the user should know about how the screen came to be. */
  notice?: string;
}

/** A screen shows the user's own, or a visit to what a link brought. */
export interface Links<State> {
  placeOf(state: State): Place;
  /** Ends any visit. */
  own(state: State): State;
  /** Throws if the fields are damaged. */
  visiting(state: State, fields: Fields): Opened<State>;
  /** After a reload at the user's own address, with whatever only that address has kept. */
  reloaded(state: State, link: string, note: Note): State;
}

const League = lazy(async () => {
  const { League, startEngine } = await import("./league/League");
  await startEngine();
  return League;
});

/** In the order of their tabs. A new device opens the first. */
export const SCREENS: [Screen, ...Screen[]] = [
  bowlingScreen,
  { tab: "league", title: "League", draw: () => h(League, {}), collection: leagues },
  formScreen({
    tab: "shelf",
    title: "Shelf",
    load: async () => (await import("./shelf/Shelf")).Shelf,
  }),
  formScreen({
    tab: "mahjong",
    title: "One-suit",
    load: async () => (await import("./mahjong/OneSuit")).OneSuit,
  }),
  formScreen({
    tab: "riichi",
    title: "Riichi",
    load: async () => (await import("./mahjong/Riichi")).Riichi,
    forSharing: withRulesWritten,
  }),
  formScreen({
    tab: "table",
    title: "Table",
    load: async () => {
      const { Table, startEngine } = await import("./table/Table");
      await startEngine();
      return Table;
    },
    collection: tables,
  }),
];

export const BELONGINGS: Belongings = {
  collections: SCREENS.flatMap(({ collection }) => collection ?? []),
  singles: [HOUSE_RULES_KEY, ...SCREENS.flatMap(({ singles }) => singles ?? [])],
};
