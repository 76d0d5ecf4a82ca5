// A screen of fields, with its history: the user's own, or a visit under a banner that says so.
// The user's own is stored at every change, and a visit only if they keep it.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { type FormProps, type FormTab, type Forms, formAt, formLink, readForm } from "./forms";
import type { Collection } from "./keeping/collection";
import { type Deed, type History, startedAt, undoable } from "./keeping/history";
import { kept } from "./keeping/kept";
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
}

interface Visit {
  /** The link as it arrived. */
  id: string;
  history: History;
}

/** The key of the user's own form, which is stored as its link. */
function ownKey({ tab, collection }: { tab: string; collection?: Collection }): string {
  return collection ? collection.key(collection.openId()) : `screen:${tab}`;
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
  const { tab, collection } = kind;
  const own = kept(ownKey(kind));
  const shown = visit ? undoable(visit.history, (history) => onVisit({ ...visit, history })) : own;
  const ownForm = useMemo(() => formAt(tab, own.text), [tab, own.text]);
  const form = useMemo(() => (visit ? formAt(tab, shown.text) : ownForm), [ownForm, visit]);
  const showOwn = (): void => onVisit(null);
  const keep = (): void => {
    if (collection) collection.openNew(shown.text);
    else own.change(shown.text, { what: "keeping the link" });
    showOwn();
  };
  const change = (changes: Partial<Forms[T]>, deed: Deed): void => {
    const link = formLink(tab, { ...form, ...changes });
    if (visit && collection) {
      // A game that is played on must not be lost with its visit, and keeping it replaces nothing.
      const { noun } = collection.kind;
      keep();
      kept(ownKey(kind)).change(link, deed);
      return say(`This ${noun} is now among your saved ${noun}s.`);
    }
    if (!visit) showOwn();
    shown.change(link, deed);
  };
  return (
    <>
      {visit && (
        <div class="notice visit" role="group" aria-label="From a link">
          <p>From a link</p>
          <button onClick={showOwn}>Back to mine</button>
          <button onClick={keep}>Keep as mine</button>
        </div>
      )}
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
    links: {
      placeOf: (visit) => ({
        link: shared(visit?.history.text ?? recall(ownKey(kind))),
        note: { visit: visit?.id, isOnlyCopy: !isOnDevice(ownKey(kind)) },
      }),
      own: () => null,
      visiting(_, fields) {
        const link = formLink(tab, readForm(tab, fields));
        const isOwn = link === shared(recall(ownKey(kind)));
        return { state: isOwn ? null : { id: link, history: startedAt(link) } };
      },
      reloaded(visit, link, { isOnlyCopy }) {
        if (isOnlyCopy) kept(ownKey(kind)).change(link, { what: "the unsaved changes" });
        return visit;
      },
    },
  };
}
