// Which match the Bowling screen shows: one of the user's own, or one that a link brought.

import type { VNode } from "preact";

import { Visiting } from "../keeping/Visiting";
import { takeIn } from "../keeping/arrivals";
import type { Copy } from "../keeping/collection";
import { OPENING, copyInLink, isBookmark, linkOfCopy, noticeOf, openIfOwn } from "../keeping/links";
import { isOnDevice } from "../keeping/storage";
import { type Fields, type Identity, fieldsOf } from "../link";
import type { Links, Screen } from "../screens";
import { Bowling } from "./Bowling";
import {
  type Match,
  hasStarted,
  matchLink,
  nameOf,
  newMatch,
  readMatch,
  scoreboardOf,
} from "./match";
import { loadMatch, loadMatches, matchText, matches, parseMatch } from "./saved";

const UNREADABLE = "A saved game can't be read. It is kept as it is, under Saved games in Bowling.";

interface Shown {
  own: Match;
  /** It becomes one of the user's own when they keep it or change it. */
  visit?: { match: Match; copy: Copy; link: string };
}

function copyOf(fields: Fields, identity?: Identity): Copy {
  return copyInLink(matches, matchText(readMatch(fields)), identity);
}

function linkTo(match: Match, copy: Copy | null): string {
  return copy ? linkOfCopy(matchLink(match, match.started), copy) : matchLink(match);
}

function openMatch(): Match | undefined {
  return loadMatch(matches.openId()) ?? loadMatches().readable[0];
}

const links: Links<Shown> = {
  placeOf({ own, visit }) {
    if (visit) return { link: visit.link, note: { visit: visit.copy.id } };
    const note = { id: own.id, isOnlyCopy: !isOnDevice(matches.key(own.id)) };
    return { link: linkTo(own, matches.copy(own.id)), note };
  },
  own: ({ own }) => ({ own }),
  visiting({ own }, fields, identity) {
    const copy = copyOf(fields, identity);
    if (isBookmark(matches, copy, matchText(newMatch()))) return { state: { own } };
    const arrival = openIfOwn(matches, copy);
    if (arrival) {
      return { state: { own: loadMatch(arrival.id) ?? own }, notice: noticeOf(matches, arrival) };
    }
    const match = parseMatch(copy.text, copy.id);
    return { state: { own, visit: { match, copy, link: linkTo(match, identity ? copy : null) } } };
  },
  reloaded({ own }, link, { id = own.id, isOnlyCopy }, identity) {
    if (isOnlyCopy) {
      const copy = copyOf(fieldsOf("bowling", link) ?? [], identity);
      id = takeIn(matches, copy, { what: "the unsaved changes" }).id;
    }
    return { own: loadMatch(id) ?? own };
  },
};

function draw({ own, visit }: Shown, setShown: (shown: Shown) => void): VNode {
  const show = (match: Match): void => {
    matches.open(match.id);
    setShown({ own: match });
  };
  // The copy is stored first, so that a change to it continues its lineage.
  const keep = (match: Match): void => {
    if (match.id === visit?.copy.id) takeIn(matches, visit.copy, OPENING);
    show(match);
  };
  return (
    <>
      {visit && <Visiting onLeave={() => setShown({ own })} onKeep={() => keep(visit.match)} />}
      <Bowling match={visit?.match ?? own} show={keep} />
    </>
  );
}

export const bowlingScreen: Screen<Shown> = {
  tab: "bowling",
  title: "Bowling",
  collection: matches,
  draw,
  recalled() {
    const notice = loadMatches().unreadable.length > 0 ? UNREADABLE : undefined;
    return { state: { own: openMatch() ?? newMatch() }, notice };
  },
  caughtUp(shown) {
    // Another window may have kept what this one is visiting.
    const arrival = shown.visit && openIfOwn(matches, shown.visit.copy);
    if (arrival) return { own: loadMatch(arrival.id) ?? shown.own };
    const saved = loadMatch(shown.own.id);
    const [stored, drawn] = [saved, shown.own].map((each) => each && matchLink(each, each.started));
    return saved && stored !== drawn ? { ...shown, own: saved } : shown;
  },
  inProgress() {
    const match = openMatch();
    if (!match || !hasStarted(match)) return;
    const { lines, nextToBowl } = scoreboardOf(match);
    if (nextToBowl === null) return;
    const scores = lines.map(({ total }, at) => `${nameOf(match, at)} ${total}`);
    return `${scores.join(", ")} · frame ${lines[nextToBowl]?.next?.frame}`;
  },
  links,
};
