// A club's settings, and the files that go in and out of it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { OwnFile } from "../keeping/OwnFile";
import { sure } from "../question";
import { FilesButton } from "../ui/FileButton";
import { say } from "../ui/Toast";
import { download } from "../ui/download";
import { Refusal } from "./Refusal";
import { SettingsForm } from "./SettingsForm";
import type { ViewProps } from "./editing";
import { type ClubEdited, type ClubPaper, type ClubSettings, type Fault, engine } from "./engine";
import { clubs } from "./saved";

export function AddFiles({ change }: Pick<ViewProps, "change">): VNode {
  const [fault, setFault] = useState<Fault>();
  const add = async (files: File[]): Promise<void> => {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    // They go in together or not at all, so that one Undo takes them back.
    const importAll: Parameters<typeof change>[0] = (text) => {
      let sum: ClubEdited = { text, notes: [], round: null };
      for (const [at, { name }] of files.entries()) {
        const { value, fault } = engine.importFile(sum.text, name, new Uint8Array(contents[at]!));
        if (!value) return { fault };
        sum = { ...value, notes: [...sum.notes, ...value.notes], round: value.round ?? sum.round };
      }
      return { value: sum };
    };
    setFault(change(importAll, { what: "adding files" }));
  };
  const unreadable = (): void => say("That file can't be read.");
  return (
    <>
      <FilesButton onFiles={(files) => void add(files).catch(unreadable)}>
        Add games from files
      </FilesButton>
      <Refusal fault={fault} />
    </>
  );
}

export function SettingsView({ id, text, view, edit, change }: ViewProps & { id: string }): VNode {
  const apply = (settings: ClubSettings): Fault | undefined => {
    const fault = edit({ kind: "settings", settings }, { what: "changing the settings" });
    if (!fault) say("Settings applied");
    return fault;
  };
  const save = (name: string, type: string, paper: ClubPaper): void =>
    download(name, type, sure(engine.paper(text, paper)));
  const from = view.first_unplayed;
  return (
    <div class="columns">
      <div class="panel stack">
        <p class="hint">Rules now: {view.rules}.</p>
        <SettingsForm key={JSON.stringify(view.settings)} view={view} verb="Apply" onDone={apply} />
      </div>
      <div class="stack">
        <section class="panel stack" aria-label="Files">
          <h3>Files</h3>
          <p>
            Spreadsheets of final scores, tables' sheets and game logs can be added. A game that the
            club has already is left out.
          </p>
          <AddFiles change={change} />
          {from < view.open_tables.length && (
            <button onClick={() => save("scores.csv", "text/csv", { kind: "seating_csv", from })}>
              Save the coming rounds, to fill in as CSV
            </button>
          )}
          {view.leaders.length > 0 && (
            <button onClick={() => save("games.txt", "text/plain", { kind: "games" })}>
              Save the games, as a sheet
            </button>
          )}
        </section>
        <OwnFile collection={clubs} id={id} />
      </div>
    </div>
  );
}
