// A collection's things as rows, each to open, delete or bring back.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { localDateAndTime } from "../dates";
import { Later } from "../ui/Later";
import { Key } from "../ui/controls";
import { download } from "../ui/download";
import { bringBack } from "./arrivals";
import {
  BIN_DAYS,
  type Binned,
  type Collection,
  type Readable,
  type Reader,
  type Saved,
  type Unreadable,
  tryReading,
} from "./collection";
import { familyOf } from "./ids";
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
  reader: Reader<T>;
  summary: (thing: Readable<T>) => Summary;
  openId: string | null;
  onOpen: (thing: Readable<T>) => void;
  /** Called when the things must be read again. */
  onChanged: () => void;
  /** The one on the screen, whose date can be changed. */
  datedId?: string | null;
  onDeleted?: (id: string) => void;
  onBroughtBack?: (id: string) => void;
  /** If given, the open one can't be deleted. */
  whyOpenStays?: string;
  /** If given, deleting takes a second tap, on these words. */
  confirmation?: string;
  /** Things with the same heading are listed together. */
  headingOf?: (thing: Saved<T>) => string;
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

function PlayedAt({ time, onChange }: { time: number; onChange: (time: number) => void }): VNode {
  // A date that is half typed must not be written over.
  const [first] = useState(time);
  return (
    <label class="played-at">
      <span>This game was played on</span>
      <input
        type="datetime-local"
        min="1971-01-01T00:00"
        max="2200-01-01T00:00"
        required
        defaultValue={localDateAndTime(first)}
        onChange={({ currentTarget: { validity, value } }) =>
          validity.valid && onChange(new Date(value).getTime())
        }
      />
    </label>
  );
}

/** What was deleted before the list was opened. */
function Bin<T>({ collection, things, reader, summary, onChanged }: Props<T>): VNode | null {
  const [isEmptying, setEmptying] = useState(false);
  const { noun } = collection.kind;
  const all = collection.bin();
  const hasRow = (id: string): boolean =>
    collection.isDeleted(id) && things.some((thing) => thing.id === id);
  const row = ({ id, text, daysLeft }: Binned): VNode => {
    const thing = tryReading(id, text, reader);
    const told = "value" in thing && summary(thing);
    const revive = (): void => {
      bringBack(collection, id);
      onChanged();
    };
    return (
      <li key={id}>
        <div>
          {"cause" in thing && <Damage noun={noun} {...thing} />}
          {told && <span>{told.headline}</span>}
          <small>
            {told && told.details && `${told.details} · `}
            {daysLeft} {daysLeft === 1 ? "day" : "days"} left
          </small>
        </div>
        <button onClick={revive}>Bring it back</button>
      </li>
    );
  };
  const empty = (): void => {
    for (const { id } of all) collection.dropFromBin(id);
    setEmptying(false);
    onChanged();
  };
  if (all.length === 0) return null;
  return (
    <Later summary={`Bin (${all.length})`}>
      <p class="hint">
        A deleted {noun} waits here for {BIN_DAYS} days.
      </p>
      <section class="saved" aria-label="Bin">
        <ul>{all.filter(({ id }) => !hasRow(id)).map(row)}</ul>
      </section>
      <button onClick={isEmptying ? empty : () => setEmptying(true)}>
        {isEmptying
          ? `Delete ${all.length === 1 ? "it" : `all ${all.length}`} for good`
          : "Empty the bin"}
      </button>
    </Later>
  );
}

export function SavedList<T>(props: Props<T>): VNode {
  const {
    collection,
    things,
    openId,
    datedId,
    whyOpenStays,
    confirmation,
    headingOf = () => "",
  } = props;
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
    const revive = (): void => {
      bringBack(collection, id);
      props.onBroughtBack?.(id);
    };
    const label = `Delete ${name}`;
    if (collection.isDeleted(id)) return key("Bring it back", revive);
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
    // The two sides of a fork that were both kept may otherwise look the same.
    const kin = things.map((each) => each.id).filter((other) => familyOf(other) === familyOf(id));
    const version = kin.length > 1 && `Version ${kin.sort().indexOf(id) + 1} of ${kin.length}`;
    return row(
      id,
      name,
      <button class="open" aria-current={id === openId} onClick={() => props.onOpen(thing)}>
        <span>{headline}</span>
        <small>{[details, version].filter(Boolean).join(" · ")}</small>
      </button>,
    );
  };

  const shown = things.slice(0, shownRows);
  const section = (heading: string): VNode => {
    const isUnder = (thing: Saved<T>): boolean => headingOf(thing) === heading;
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
      {datedId && things.some(({ id }) => id === datedId) && collection.text(datedId) !== null && (
        <PlayedAt
          time={collection.playedAt(datedId)}
          onChange={(time) => {
            collection.redate(datedId, time);
            props.onChanged();
          }}
        />
      )}
      {[...new Set(shown.map(headingOf))].map(section)}
      {things.length > shownRows && (
        <button onClick={() => setShownRows(shownRows + ROWS_AT_A_TIME)}>Show older {noun}s</button>
      )}
      <Bin {...props} />
    </>
  );
}
