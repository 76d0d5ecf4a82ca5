// Which match the Bowling screen shows: one of the user's own, or one that a link brought.

import { fieldsOf } from "../link";
import type { Links, Screen } from "../screens";
import { Bowling } from "./Bowling";
import { type Match, hasStarted, matchLink, newMatch, readMatch } from "./match";
import { loadMatch, loadMatches, matches, saveMatch } from "./saved";

const UNREADABLE = "A saved game can't be read. It is kept as it is, under Saved games in Bowling.";
const FROM_A_LINK = "This game comes from a link. Your own are under Saved games.";

interface Shown {
  own: Match;
  /** It becomes one of the user's own when they change it. */
  linked?: Match;
}

const links: Links<Shown> = {
  placeOf({ own, linked }) {
    if (linked) return { link: matchLink(linked), note: { visit: linked.id } };
    const { id, started, changed } = own;
    const note = { match: { id, started, changed }, isOnlyCopy: !matches.isOnDevice(id) };
    return { link: matchLink(own), note };
  },
  own: ({ own }) => ({ own }),
  visiting({ own }, fields) {
    const linked = readMatch(fields);
    const link = matchLink(linked);
    const { readable } = loadMatches();
    const same = readable.find((match) => matchLink(match) === link);
    if (same) return { state: { own: same } };
    return { state: { own, linked }, notice: readable.length > 0 ? FROM_A_LINK : undefined };
  },
  reloaded({ own }, link, note) {
    const addressed = { ...readMatch(fieldsOf("bowling", link) ?? []), ...note.match };
    const saved = loadMatch(addressed.id);
    if (note.isOnlyCopy && addressed.changed > (saved?.changed ?? 0)) {
      saveMatch(addressed);
      return { own: addressed };
    }
    // A game with balls that is not on the device has been deleted.
    return { own: saved ?? (hasStarted(addressed) ? own : addressed) };
  },
};

export const bowlingScreen: Screen<Shown> = {
  tab: "bowling",
  title: "Bowling",
  collection: matches,
  draw: ({ own, linked }, show) => <Bowling match={linked ?? own} show={(own) => show({ own })} />,
  recalled() {
    const { readable, unreadable } = loadMatches();
    const notice = unreadable.length > 0 ? UNREADABLE : undefined;
    return { state: { own: readable[0] ?? newMatch() }, notice };
  },
  caughtUp(shown) {
    const saved = loadMatch(shown.own.id);
    return saved && saved.changed > shown.own.changed ? { ...shown, own: saved } : shown;
  },
  links,
};
