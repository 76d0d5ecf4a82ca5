// The list of a collection whose things have names, as leagues and clubs do.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { dateAndTime } from "../dates";
import { SavedList } from "./SavedList";
import type { Collection, Reader } from "./collection";
import { timeOf } from "./ids";

interface Props {
  collection: Collection;
  nameOf: Reader<string>;
  openId: string | null;
  onOpen: (id: string) => void;
  /** Deleting takes a second tap, on these words. */
  confirmation: string;
}

export function SavedByName({ collection, nameOf, openId, onOpen, confirmation }: Props): VNode {
  const [names, setNames] = useState(() => collection.readAll(nameOf));
  return (
    <SavedList
      {...{ collection, openId, confirmation }}
      things={names}
      reader={nameOf}
      onChanged={() => setNames(collection.readAll(nameOf))}
      summary={({ id, value: name }) => ({
        name,
        headline: name,
        details: timeOf(id) > 0 ? dateAndTime(timeOf(id)) : "",
      })}
      onOpen={({ id }) => onOpen(id)}
    />
  );
}
