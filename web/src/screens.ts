// The page's screens. A new one is one entry in `SCREENS`.

import { type VNode, h } from "preact";

import type { Note, Place } from "./address";
import { bowlingScreen } from "./bowling/screen";
import { clubInProgress, clubs } from "./club/saved";
import { formScreen } from "./formScreen";
import { Home } from "./home/Home";
import type { Belongings } from "./keeping/backup";
import type { Collection } from "./keeping/collection";
import { leagueInProgress, leagues } from "./league/saved";
import type { Fields, Identity } from "./link";
import { HOUSE_RULES_KEY, keptWithOwnRules, withRulesWritten } from "./mahjong/houseRules";
import { reviewScreen } from "./review/screen";
import { tableInProgress, tables } from "./table/saved";
import { lazy } from "./ui/lazy";

/** `State` is what one window holds of the screen, beyond what is on the device. */
export interface Screen<State = unknown> {
  /** Its name in addresses and on devices, which never changes. */
  tab: string;
  title: string;
  /** Only Home has none. */
  listing?: Listing;
  /** A line for Home about the user's own work here, unless that is blank or finished. */
  inProgress?(): string | undefined;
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

/** How Home and the header offer a screen. */
interface Listing {
  game: "Bowling" | "Riichi" | "Tasks";
  /** On its tab, beside the game's other screens. */
  name: string;
  job: string;
  sentence: string;
  /** Its strokes, on a grid of 24 by 24. */
  icon: string;
}

type Listed = Screen & { listing: Listing };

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
  visiting(state: State, fields: Fields, identity?: Identity): Opened<State>;
  /** After a reload at the user's own address, with whatever only that address has kept. */
  reloaded(state: State, link: string, note: Note, identity?: Identity): State;
}

const League = lazy(async () => {
  const { League, startEngine } = await import("./league/League");
  await startEngine();
  return League;
});

const Club = lazy(async () => {
  const { Club, startEngine } = await import("./club/Club");
  await startEngine();
  return Club;
});

/** In the order in which Home lists them. A new device opens the first. */
export const SCREENS: [Screen, ...Listed[]] = [
  { tab: "home", title: "Home", draw: () => h(Home, {}) },
  {
    ...bowlingScreen,
    listing: {
      game: "Bowling",
      name: "Game",
      job: "Score a game",
      sentence: "Tap each ball, for up to six bowlers.",
      icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M10.5 7.5v1M14.5 7.5v1M12.5 11.5v1",
    },
  },
  {
    tab: "league",
    title: "League",
    draw: () => h(League, {}),
    collection: leagues,
    inProgress: leagueInProgress,
    listing: {
      game: "Bowling",
      name: "League",
      job: "Run a league",
      sentence: "Turn each night into standings.",
      icon: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
    },
  },
  {
    ...formScreen({
      tab: "riichi",
      title: "Riichi",
      load: async () => (await import("./mahjong/Riichi")).Riichi,
      forSharing: withRulesWritten,
      forKeeping: keptWithOwnRules,
      inProgress: ({ hand }) => hand.trim() || undefined,
    }),
    listing: {
      game: "Riichi",
      name: "Hand",
      job: "Score a hand",
      sentence: "See its points, waits or best discard.",
      icon: "M7 3h10l1 1v16l-1 1H7l-1-1V4zM9 10h6v3H9zM12 7v10",
    },
  },
  {
    ...formScreen({
      tab: "table",
      title: "Table",
      load: async () => {
        const { Table, startEngine } = await import("./table/Table");
        await startEngine();
        return Table;
      },
      collection: tables,
      inProgress: tableInProgress,
    }),
    listing: {
      game: "Riichi",
      name: "Table",
      job: "Keep a table",
      sentence: "Settle every hand of a whole game.",
      icon: "M8 8h8v8H8zM8 4h8M8 20h8M4 8v8M20 8v8",
    },
  },
  {
    tab: "club",
    title: "Club",
    draw: () => h(Club, {}),
    collection: clubs,
    inProgress: clubInProgress,
    listing: {
      game: "Riichi",
      name: "Club",
      job: "Run a club",
      sentence: "Seat a tournament, and rank its players.",
      icon: "M3 20v-8h6v8M9 20V6h6v14M15 20v-5h6v5zM3 20h12",
    },
  },
  {
    ...reviewScreen,
    listing: {
      game: "Riichi",
      name: "Review",
      job: "Review a game",
      sentence: "Find the discards that cost most.",
      icon: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
    },
  },
  {
    ...formScreen({
      tab: "shelf",
      title: "Shelf",
      load: async () => (await import("./shelf/Shelf")).Shelf,
    }),
    listing: {
      game: "Tasks",
      name: "Shelf",
      job: "Step through a shelf",
      sentence: "Watch books go on and come off.",
      icon: "M3 20h18M5 20V7h4v13M9 20V4h4v16M15 8l3-1 3 12",
    },
  },
  {
    ...formScreen({
      tab: "mahjong",
      title: "One-suit",
      load: async () => (await import("./mahjong/OneSuit")).OneSuit,
      inProgress: ({ hand }) => hand.trim() || undefined,
    }),
    listing: {
      game: "Tasks",
      name: "One-suit",
      job: "Score a one-suit hand",
      sentence: "Find the best way to read 14 tiles.",
      icon: "M7 3h10l1 1v16l-1 1H7l-1-1V4zM12 7v3M10 14v3M14 14v3",
    },
  },
];

/** Every screen but Home, under its game. */
export function byGame(): { game: string; screens: Listed[] }[] {
  const [, ...listed] = SCREENS;
  const games = new Set(listed.map(({ listing }) => listing.game));
  return [...games].map((game) => ({
    game,
    screens: listed.filter(({ listing }) => listing.game === game),
  }));
}

export const BELONGINGS: Belongings = {
  collections: SCREENS.flatMap(({ collection }) => collection ?? []),
  singles: [HOUSE_RULES_KEY, ...SCREENS.flatMap(({ singles }) => singles ?? [])],
};
