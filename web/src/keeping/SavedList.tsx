// A collection's things as rows, each to open, delete or bring back.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { Key } from "../ui/controls";
import { download } from "../ui/download";
import type { Collection, Readable, Saved, Unreadable } from "./collection";
import "../styles/saved.css";

const ROWS_AT_A_TIME = 30;

export interface Summary {
  /** As it reads after "Delete". */
  name: string;
  headline: ComponentChildren;
  details: string;
}

interface Props<T> {
  collection: Collection;
  /** The newest first. Read them only once, so that a deleted one keeps its row. */
  things: Saved<T>[];
  summary: (thing: Readable<T>) => Summary;
  openId: string | null;
  onOpen: (thing: Readable<T>) => void;
  onDeleted?: (id: string) => void;
  onBroughtBack?: (id: string) => void;
  /** If given, the open one can't be deleted. */
  whyOpenStays?: string;
  /** If given, deleting takes a second tap, on these words. */
  confirmation?: string;
  /** Things with the same heading are listed together. */
  headingOf?: (id: string) => string;
  /** What follows the things under one heading, given those that are not deleted. */
  footer?: (things: Readable<T>[]) => ComponentChildren;
}

/** The headline of a game: each player with their score. */
export function Scores({ players }: { players: { name: string; score: number }[] }): VNode {
  return (
    <>
      {players.map(({ name, score }, at) => (
        <span key={at} class="score">
          <bdi>{name}</bdi> <b>{score}</b>{" "}
        </span>
      ))}
    </>
  );
}

function Damage({ noun, id, text, cause }: Unreadable & { noun: string }): VNode {
  return (
    <>
      <p class="fault">
        This {noun} can't be read: {cause}.
      </p>
      <button onClick={() => download(`scorekeep-${id}.txt`, "text/plain", text)}>Download</button>
    </>
  );
}

export function SavedList<T>(props: Props<T>): VNode {
  const { collection, things, openId, whyOpenStays, confirmation, headingOf = () => "" } = props;
  const { noun } = collection.kind;
  const [shownRows, setShownRows] = useState(ROWS_AT_A_TIME);
  const [toConfirm, setToConfirm] = useState<string>();

  // Always one `Key`, so that it keeps the focus as its meaning changes.
  const deleteKey = (id: string, name: string): VNode => {
    const key = (words: string, onPress: (() => void) | null, looks = {}): VNode => (
      <Key {...looks} onPress={onPress} whyNot={whyOpenStays ?? null}>
        {words}
      </Key>
    );
    const remove = (): void => {
      setToConfirm(undefined);
      collection.delete(id);
      props.onDeleted?.(id);
    };
    const bringBack = (): void => {
      collection.bringBack(id);
      props.onBroughtBack?.(id);
    };
    const label = `Delete ${name}`;
    if (collection.isDeleted(id)) return key("Bring it back", bringBack);
    if (whyOpenStays && id === openId) return key("Delete", null, { label });
    if (!confirmation) return key("Delete", remove, { label });
    if (id === toConfirm) return key(confirmation, remove, { class: "danger" });
    return key("Delete", () => setToConfirm(id), { label });
  };
  const row = (id: string, name: string, contents: VNode): VNode => (
    <li key={id}>
      <div inert={collection.isDeleted(id)}>{contents}</div>
      {deleteKey(id, name)}
    </li>
  );
  const rowOf = (thing: Saved<T>): VNode => {
    const { id } = thing;
    if ("cause" in thing) {
      return row(id, `the ${noun} that can't be read`, <Damage noun={noun} {...thing} />);
    }
    const { name, headline, details } = props.summary(thing);
    return row(
      id,
      name,
      <button class="open" aria-current={id === openId} onClick={() => props.onOpen(thing)}>
        <span>{headline}</span>
        <small>{details}</small>
      </button>,
    );
  };

  const shown = things.slice(0, shownRows);
  const section = (heading: string): VNode => {
    const isUnder = ({ id }: Saved<T>): boolean => headingOf(id) === heading;
    const readable = things.filter(isUnder).filter((thing) => "value" in thing);
    return (
      <section key={heading} class="saved">
        {heading && <h3>{heading}</h3>}
        <ul>{shown.filter(isUnder).map(rowOf)}</ul>
        {props.footer?.(readable.filter(({ id }) => !collection.isDeleted(id)))}
      </section>
    );
  };
  return (
    <>
      {[...new Set(shown.map(({ id }) => headingOf(id)))].map(section)}
      {things.length > shownRows && (
        <button onClick={() => setShownRows(shownRows + ROWS_AT_A_TIME)}>Show older {noun}s</button>
      )}
    </>
  );
}
