// What this window shows, and how a link, a reload or the browser's Back changes that.

import type { Place } from "./address";
import { recall, remember } from "./keeping/storage";
import { causeOf, fieldsOf, splitIdentity, tabOf } from "./link";
import { SCREENS, type Screen } from "./screens";

const LAST_TAB_KEY = "tab";

export interface Showing {
  screen: Screen;
  /** Each screen's own, by its tab. */
  states: Record<string, unknown>;
  notice?: string;
  /** A damaged link stays in the address bar, where it can be mended, until the next change. */
  keepsAddress?: boolean;
}

function screenAt(tab: string | null): Screen | undefined {
  return SCREENS.find((screen) => screen.tab === tab);
}

export function stateOf({ screen, states }: Showing): unknown {
  return states[screen.tab];
}

export function withState(showing: Showing, { tab }: Screen, state: unknown): Showing {
  return { ...showing, states: { ...showing.states, [tab]: state }, keepsAddress: false };
}

export function placeOf(showing: Showing): Place {
  const { tab, links } = showing.screen;
  return links?.placeOf(stateOf(showing)) ?? { link: `#${tab}`, note: {} };
}

export function rememberScreen({ tab }: Screen): void {
  remember(LAST_TAB_KEY, tab);
}

/** The screens as this device last had them. */
export function recalled(): Showing {
  const opened = SCREENS.map((screen) => ({ tab: screen.tab, ...screen.recalled?.() }));
  return {
    screen: screenAt(recall(LAST_TAB_KEY)) ?? SCREENS[0],
    states: Object.fromEntries(opened.map(({ tab, state }) => [tab, state])),
    notice: opened.flatMap(({ notice }) => notice ?? []).join(" ") || undefined,
  };
}

export function caughtUp(showing: Showing): Showing {
  const states = { ...showing.states };
  for (const screen of SCREENS) {
    if (screen.caughtUp) states[screen.tab] = screen.caughtUp(states[screen.tab]);
  }
  return { ...showing, states };
}

/**
 * Throws if the link is damaged. An address that the page wrote may be long out of date, so it
 * only chooses between the user's own and a visit.
 */
function atPlace(showing: Showing, { link, note }: Place): Showing {
  const { screen } = showing;
  const { tab, links } = screen;
  const [bare, identity] = splitIdentity(link);
  const fields = fieldsOf(tab, bare);
  if (note?.visit && note.visit === placeOf(showing).note?.visit) return showing;
  const isOwn = fields === null || (note && !note.visit);
  if (isOwn) return links ? withState(showing, screen, links.own(stateOf(showing))) : showing;
  if (!links) throw new Error(`a ${tab} travels in files, not in a link`);
  const { state, notice } = links.visiting(stateOf(showing), fields, identity);
  return { ...withState(showing, screen, state), notice: showing.notice ?? notice };
}

/** Follows a link, or the browser's Back or Forward. */
export function following(showing: Showing, place: Place): Showing {
  if (place.link.length <= 1) return showing;
  const screen = screenAt(tabOf(place.link)) ?? showing.screen;
  try {
    return atPlace({ ...showing, screen, keepsAddress: false }, place);
  } catch (error) {
    const notice = `This link can't be opened: ${causeOf(error)}. Nothing of yours has changed.`;
    return { ...showing, screen, notice, keepsAddress: true };
  }
}

/** Opens the page at `place`, with whatever only that address has kept. */
export function openedAt(place: Place): Showing {
  const showing = following(recalled(), place);
  const { screen, keepsAddress } = showing;
  const { link, note } = place;
  const holdsOwn = note && !note.visit && link.includes("?") && !keepsAddress;
  if (!holdsOwn || !screen.links) return showing;
  const [bare, identity] = splitIdentity(link);
  const state = screen.links.reloaded(stateOf(showing), bare, note, identity);
  return withState(showing, screen, state);
}
