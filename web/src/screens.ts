// What this window shows on each tab: the user's own, or a visit to what a link brought.
// The user's own is stored at every change. A visit is stored if they keep it or play on in its game.

import { type Match, hasStarted, matchLink, newMatch, readMatch } from "./bowling/match";
import { MATCH_KEY, loadMatch, loadMatches, saveMatch } from "./bowling/saved";
import { FORM_TABS, type FormTab, formLink, readForm, screenKey, sharedLink } from "./forms";
import { type History, startedAt } from "./keeping/history";
import { kept } from "./keeping/kept";
import { isOnDevice, recall, remember } from "./keeping/storage";
import { TABS, type Tab, causeOf, fieldsOf, tabOf } from "./link";
import { openNewGame } from "./table/saved";

export interface Visit {
  /** The link as it arrived. */
  id: string;
  history: History;
}

export interface Screens {
  tab: Tab;
  visits: Partial<Record<FormTab, Visit>>;
  ownMatch: Match;
  /** It becomes one of the user's own when they change it. */
  linkedMatch: Match | null;
  /** What the user should know about how the screen came to be. */
  notice: string | null;
  /** A damaged link stays in the address bar, where it can be mended, until the next change. */
  keepsAddress: boolean;
}

/** What the page notes beside an address that it wrote. An address without one is someone's link. */
export interface Note {
  visit?: string;
  match?: Pick<Match, "id" | "started" | "changed">;
  /** The device refused the screen, so the address is its only copy. */
  isOnlyCopy?: boolean;
}

export interface Place {
  link: string;
  note?: Note;
}

export function placeOf({ tab, visits, ownMatch, linkedMatch }: Screens): Place {
  if (tab === "league") return { link: "#league", note: {} };
  if (tab !== "bowling") {
    const visit = visits[tab];
    const link = sharedLink(tab, visit?.history.text ?? recall(screenKey(tab)) ?? "");
    return { link, note: { visit: visit?.id, isOnlyCopy: !isOnDevice(screenKey(tab)) } };
  }
  if (linkedMatch) return { link: matchLink(linkedMatch), note: { visit: linkedMatch.id } };
  const { id, started, changed } = ownMatch;
  const note = { match: { id, started, changed }, isOnlyCopy: !isOnDevice(MATCH_KEY + id) };
  return { link: matchLink(ownMatch), note };
}

/** Returns what the user should be told, if any screen or game on the device can't be read. */
function setDamageAside(hasUnreadableGame: boolean): string | null {
  let notice: string | null = null;
  for (const tab of FORM_TABS) {
    const key = screenKey(tab);
    const link = recall(key);
    try {
      readForm(tab, fieldsOf(link || `#${tab}`) ?? []);
    } catch (error) {
      if (tab === "table") {
        // It stays among the saved games, where it can be downloaded.
        openNewGame(null);
      } else {
        remember(`damaged:${key}`, link);
        if (isOnDevice(`damaged:${key}`)) remember(key, null);
      }
      notice = `The last ${tab} screen can't be restored: ${causeOf(error)}. It has been set aside.`;
    }
  }
  const games = "A saved game can't be read. It is kept as it is, under Saved games in Bowling.";
  return hasUnreadableGame ? games : notice;
}

/** The screens as this device last had them. */
export function recalled(): Screens {
  const { matches, unreadable } = loadMatches();
  return {
    tab: TABS.find((tab) => tab === recall("tab")) ?? "bowling",
    visits: {},
    ownMatch: matches[0] ?? newMatch(),
    linkedMatch: null,
    notice: setDamageAside(unreadable.length > 0),
    keepsAddress: false,
  };
}

export function withVisit(screens: Screens, tab: FormTab, visit: Visit | undefined): Screens {
  return { ...screens, visits: { ...screens.visits, [tab]: visit }, keepsAddress: false };
}

function showingOwn(screens: Screens): Screens {
  const { tab } = screens;
  if (tab === "league") return screens;
  return tab === "bowling" ? { ...screens, linkedMatch: null } : withVisit(screens, tab, undefined);
}

function visiting(screens: Screens, fields: [string, string][]): Screens {
  const { tab } = screens;
  if (tab === "league") throw new Error("a league travels in files, not in a link");
  if (tab === "bowling") return withLinkedMatch(screens, readMatch(fields));
  const link = formLink(tab, readForm(tab, fields));
  if (link === sharedLink(tab, recall(screenKey(tab)) ?? "")) return showingOwn(screens);
  return withVisit(screens, tab, { id: link, history: startedAt(link) });
}

function withLinkedMatch(screens: Screens, linkedMatch: Match): Screens {
  const { matches } = loadMatches();
  const link = matchLink(linkedMatch);
  const same = matches.find((match) => matchLink(match) === link);
  if (same) return { ...screens, ownMatch: same, linkedMatch: null };
  const aside = "This game comes from a link. Your own are under Saved games.";
  return { ...screens, linkedMatch, notice: screens.notice ?? (matches.length > 0 ? aside : null) };
}

/**
 * Follows a link, or the browser's Back or Forward. An address that the page wrote may be long out
 * of date, so it only chooses the tab, and whether that shows the user's own or a visit.
 */
export function following(screens: Screens, { link, note }: Place): Screens {
  if (link.length <= 1) return screens;
  const tab = tabOf(link) ?? screens.tab;
  const opened = { ...screens, tab, keepsAddress: false };
  const visit = { ...screens.visits, bowling: screens.linkedMatch, league: null }[tab];
  try {
    const fields = fieldsOf(link);
    if (note?.visit && note.visit === visit?.id) return opened;
    return fields === null || (note && !note.visit) ? showingOwn(opened) : visiting(opened, fields);
  } catch (error) {
    const notice = `This link can't be opened: ${causeOf(error)}. Nothing of yours has changed.`;
    return { ...opened, notice, keepsAddress: true };
  }
}

/** Opens the page at `place`, with whatever only that address has kept. */
export function openedAt(place: Place): Screens {
  const screens = following(recalled(), place);
  const { link, note } = place;
  const { tab } = screens;
  if (!note || note.visit || screens.keepsAddress) return screens;
  const fields = fieldsOf(link);
  if (fields === null || tab === "league") return screens;
  if (tab !== "bowling") {
    if (note.isOnlyCopy) kept(screenKey(tab)).change(link, { what: "the unsaved changes" });
    return screens;
  }
  const addressed = { ...readMatch(fields), ...note.match };
  const saved = loadMatch(addressed.id);
  if (note.isOnlyCopy && addressed.changed > (saved?.changed ?? 0)) {
    saveMatch(addressed);
    return { ...screens, ownMatch: addressed };
  }
  // A game with balls that is not on the device has been deleted.
  return { ...screens, ownMatch: saved ?? (hasStarted(addressed) ? screens.ownMatch : addressed) };
}
