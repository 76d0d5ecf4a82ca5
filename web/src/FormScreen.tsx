// A screen of fields, with its history: the user's own, or a visit under a banner that says so.

import type { FunctionComponent, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { type FormProps, type FormTab, formAt, formLink, screenKey } from "./forms";
import { undoable } from "./keeping/history";
import { kept } from "./keeping/kept";
import type { Visit } from "./screens";
import { openNewGame } from "./table/saved";
import { say } from "./ui/Toast";

interface Props<T extends FormTab> {
  tab: T;
  screen: FunctionComponent<FormProps<T>>;
  visit: Visit | undefined;
  /** Called at each change, with what is then left of the visit. */
  onVisit: (visit: Visit | undefined) => void;
}

export function FormScreen<T extends FormTab>(props: Props<T>): VNode {
  const { tab, screen: Screen, visit, onVisit } = props;
  const own = kept(screenKey(tab));
  const shown = visit ? undoable(visit.history, (history) => onVisit({ ...visit, history })) : own;
  const ownForm = useMemo(() => formAt(tab, own.text), [tab, own.text]);
  const form = useMemo(() => (visit ? formAt(tab, shown.text) : ownForm), [ownForm, visit]);
  const keep = (): void => {
    if (tab === "table") openNewGame(shown.text);
    else own.change(shown.text, { what: "keeping the link" });
    onVisit(undefined);
  };
  return (
    <>
      {visit && (
        <div class="notice visit" role="group" aria-label="From a link">
          <p>From a link</p>
          <button onClick={() => onVisit(undefined)}>Back to mine</button>
          <button onClick={keep}>Keep as mine</button>
        </div>
      )}
      {/* The key drops whatever the last screen had half set, such as where a tap goes. */}
      <Screen
        key={visit?.id ?? tab}
        form={form}
        ownForm={ownForm}
        undoing={shown}
        showOwn={() => onVisit(undefined)}
        change={(changes, deed) => {
          const link = formLink(tab, { ...form, ...changes });
          if (visit && tab === "table") {
            // A game that is played on must not be lost with its visit.
            keep();
            kept(screenKey(tab)).change(link, deed);
            say("This game is now among your saved games.");
            return;
          }
          if (!visit) onVisit(undefined);
          shown.change(link, deed);
        }}
      />
    </>
  );
}
