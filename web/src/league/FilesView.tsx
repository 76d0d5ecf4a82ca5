// Files into the league, and the league as files that the command reads.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { OwnFile } from "../keeping/OwnFile";
import { FilesButton } from "../ui/FileButton";
import { download } from "../ui/download";
import { sentence } from "../ui/sentence";
import type { ViewProps } from "./OpenLeague";
import { engine } from "./engine";
import { leagues } from "./saved";

export function FilesView({
  id,
  text,
  onFiles,
}: ViewProps & { id: string; onFiles: (files: File[]) => void }): VNode {
  const { files, command, caution } = useMemo(() => engine.exportFiles(text), [text]);
  return (
    <div class="cards">
      <section class="panel stack" aria-label="Add files">
        <h3>Add files</h3>
        <p>
          Choose spreadsheets of scores, a roster or a rules file, or drop them anywhere on this
          screen. You see how they were read before anything changes.
        </p>
        <FilesButton onFiles={onFiles}>Choose files</FilesButton>
      </section>
      <section class="panel stack" aria-label="Export">
        <h3>Export</h3>
        {caution && <p class="notice">{sentence(caution)}</p>}
        <div class="chips">
          {files.map(({ name, type, text }) => (
            <button key={name} onClick={() => download(name, type, text)}>
              {name}
            </button>
          ))}
        </div>
        {command && (
          <p class="hint">
            A spreadsheet opens the CSV files, and this page takes them all back. This command
            prints the same sheet from them: <code>{command}</code>
          </p>
        )}
      </section>
      <OwnFile collection={leagues} id={id} />
    </div>
  );
}
