// A screen of fields, with its history: the user's own, or a visit under a banner that says so.
// The user's own is stored at every change, and a visit only if they keep it.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { type FormProps, type FormTab, type Forms, formAt, formLink, readForm } from "./forms";
import { Visiting } from "./keeping/Visiting";
import { takeIn } from "./keeping/arrivals";
import type { Collection, Copy } from "./keeping/collection";
import { type Deed, type History, type Undoable, startedAt, undoable } from "./keeping/history";
import { kept } from "./keeping/kept";
import { OPENING, copyInLink, isBookmark, linkOfCopy, noticeOf, openIfOwn } from "./keeping/links";
import { isOnDevice, recall, remember } from "./keeping/storage";
import { causeOf, fieldsOf, writeLink } from "./link";
import type { Screen } from "./screens";
import { say } from "./ui/Toast";
import { lazy } from "./ui/lazy";

interface FormKind<T extends FormTab> {
  tab: T;
  title: string;
  load: () => Promise<FunctionComponent<FormProps<T>>>;
  /** For a screen that shows one of many saved forms, and not the only one. */
  collection?: Collection;
  /** Writes out whatever the form takes from elsewhere on this device. */
  forSharing?: (form: Forms[T]) => Forms[T];
  /** What a visited form becomes when the user keeps it in place of their own. */
  forKeeping?: (visited: Forms[T], own: Forms[T]) => Forms[T];
  /** What the home screen says of the user's own form. */
  inProgress?: (form: Forms[T]) => string | undefined;
}

interface Visit {
  /** The link as it arrived. */
  id: string;
  history: History;
  /** What to keep, if the screen has a collection. */
  copy?: Copy;
}

/** The key of the user's own form, which is stored as its link. */
function ownKey({ tab, collection }: { tab: string; collection?: Collection }): string {
  return collection ? collection.key(collection.openId()) : `screen:${tab}`;
}

function ownText(kind: { tab: string; collection?: Collection }): Undoable {
  return kind.collection?.undoable(kind.collection.openId()) ?? kept(ownKey(kind));
}

/** Returns what the user should be told, if their own form can't be read. */
function setDamageAside<T extends FormTab>(kind: FormKind<T>): string | undefined {
  const { tab, collection } = kind;
  const key = ownKey(kind);
  const link = recall(key);
  try {
    if (link) readForm(tab, fieldsOf(tab, link) ?? []);
  } catch (error) {
    // One of a collection stays in its list, where it can be downloaded.
    if (collection) collection.openNew();
    else {
      remember(`damaged:${key}`, link);
      if (isOnDevice(`damaged:${key}`)) remember(key, null);
    }
    return `The last ${tab} screen can't be restored: ${causeOf(error)}. It has been set aside.`;
  }
}

interface Props<T extends FormTab> {
  kind: FormKind<T>;
  View: FunctionComponent<FormProps<T>>;
  visit: Visit | null;
  /** Called at each change, with what is then left of the visit. */
  onVisit: (visit: Visit | null) => void;
}

function OwnOrVisited<T extends FormTab>({ kind, View, visit, onVisit }: Props<T>): VNode {
  const { tab, collection, forKeeping = (visited) => visited } = kind;
  const own = ownText(kind);
  const shown = visit ? undoable(visit.history, (history) => onVisit({ ...visit, history })) : own;
  const ownForm = useMemo(() => formAt(tab, own.text), [tab, own.text]);
  const form = useMemo(() => (visit ? formAt(tab, shown.text) : ownForm), [ownForm, visit]);
  const showOwn = (): void => onVisit(null);
  const keep = (): void => {
    if (collection && visit?.copy) collection.open(takeIn(collection, visit.copy, OPENING).id);
    else own.change(formLink(tab, forKeeping(form, ownForm)), { what: "keeping the link" });
    showOwn();
  };
  const change = (changes: Partial<Forms[T]>, deed: Deed): void => {
    if (visit && collection) {
      // A game that is played on must not be lost with its visit, and keeping it replaces nothing.
      const { noun } = collection.kind;
      keep();
      const own = ownText(kind);
      own.change(formLink(tab, { ...formAt(tab, own.text), ...changes }), deed);
      return say(`This ${noun} is now among your saved ${noun}s.`);
    }
    if (!visit) showOwn();
    shown.change(formLink(tab, { ...form, ...changes }), deed);
  };
  return (
    <>
      {visit && <Visiting onLeave={showOwn} onKeep={keep} />}
      {/* The key drops whatever the last screen had half set, such as where a tap goes. */}
      <View key={visit?.id ?? tab} {...{ form, ownForm, change, showOwn }} undoing={shown} />
    </>
  );
}

export function formScreen<T extends FormTab>(kind: FormKind<T>): Screen<Visit | null> {
  const { tab, title, collection, forSharing } = kind;
  const View = lazy(kind.load);
  /** The link that shows another device what `stored` shows this one. */
  const shared = (stored: string | null): string => {
    const link = stored || writeLink(tab, []);
    return forSharing ? formLink(tab, forSharing(formAt(tab, link))) : link;
  };
  return {
    tab,
    title,
    collection,
    singles: collection ? [] : [ownKey(kind)],
    draw: (visit, onVisit) => <OwnOrVisited key={tab} {...{ kind, View, visit, onVisit }} />,
    recalled: () => ({ state: null, notice: setDamageAside(kind) }),
    inProgress: () => kind.inProgress?.(formAt(tab, recall(ownKey(kind)) ?? "")),
    // Another window may have kept what this one is visiting.
    caughtUp: (visit) => (visit?.copy && openIfOwn(collection!, visit.copy) ? null : visit),
    links: {
      placeOf(visit) {
        const note = { visit: visit?.id, isOnlyCopy: !isOnDevice(ownKey(kind)) };
        if (visit) return { link: visit.copy ? visit.id : shared(visit.history.text), note };
        const link = shared(recall(ownKey(kind)));
        const copy = collection?.copy(collection.openId());
        return { link: copy ? linkOfCopy(link, copy) : link, note: { ...note, id: copy?.id } };
      },
      own: () => null,
      visiting(_, fields, identity) {
        const link = formLink(tab, readForm(tab, fields));
        const visit = { id: link, history: startedAt(link) };
        if (!collection) {
          const isOwn = link === shared(null) || link === shared(recall(ownKey(kind)));
          return { state: isOwn ? null : visit };
        }
        const copy = copyInLink(collection, link, identity);
        if (isBookmark(collection, copy, shared(null))) return { state: null };
        const arrival = openIfOwn(collection, copy);
        if (arrival) return { state: null, notice: noticeOf(collection, arrival) };
        return { state: { ...visit, id: identity ? linkOfCopy(link, copy) : link, copy } };
      },
      reloaded(visit, link, { isOnlyCopy }, identity) {
        if (!isOnlyCopy) return visit;
        const deed = { what: "the unsaved changes" };
        if (!collection) kept(ownKey(kind)).change(link, deed);
        else collection.open(takeIn(collection, copyInLink(collection, link, identity), deed).id);
        return visit;
      },
    },
  };
}
