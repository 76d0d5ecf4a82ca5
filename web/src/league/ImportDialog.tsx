// Shows how files were read, lets the user correct that, and only then changes the league.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Dialog } from "../ui/Dialog";
import { FilesButton } from "../ui/FileButton";
import { Key } from "../ui/controls";
import { sentence } from "../ui/sentence";
import { FileDetails, WeekField } from "./FileDetails";
import { Mistakes, Notes } from "./Mistakes";
import { type Answers, Strangers, aliasesIn, isUnanswered } from "./Strangers";
import { weekNumber } from "./edits";
import type { FileChoices } from "./engine";
import type { Done, Job } from "./importWorker";

/** With more files, their columns start folded away. */
const MOST_UNFOLDED = 3;
const AS_FOUND: FileChoices = { columns: null, sheets: null, week: null };

interface Reading {
  /** The latest, so that the dialog holds still while the files are read again. */
  done?: Done | "not loaded";
  /** The files that `done` is about, in its order. */
  files: File[];
  isBehind: boolean;
}

function useReading(job: Job, inputs: unknown[]): Reading {
  const [reading, setReading] = useState<Reading>({ files: [], isBehind: true });
  useLayoutEffect(() => {
    const worker = new Worker(new URL("./importWorker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Done>) =>
      setReading({
        done: data,
        files: data.order.map((at) => job.files[at]!.file),
        isBehind: false,
      });
    worker.onerror = () => setReading({ done: "not loaded", files: [], isBehind: false });
    worker.postMessage(job);
    setReading((old) => ({ ...old, isBehind: true }));
    return () => worker.terminate();
  }, inputs);
  return reading;
}

interface Props {
  files: File[];
  /** The league that they are added to, or null if they start one. */
  league: string | null;
  onFiles: (files: File[]) => void;
  onApart: () => void;
  onTake: (league: string) => void;
  onClose: () => void;
}

export function ImportDialog({ files, league, onFiles, onApart, onTake, onClose }: Props): VNode {
  const [choices, setChoices] = useState(new Map<File, FileChoices>());
  const [week, setWeek] = useState<string>();
  const [answers, setAnswers] = useState<Answers>(new Map());
  const firstWeek = weekNumber(week ?? "");
  const choicesOf = (file: File): FileChoices => choices.get(file) ?? AS_FOUND;
  const reading = useReading(
    {
      league,
      firstWeek,
      aliases: aliasesIn(answers),
      files: files.map((file) => ({ file, choices: choicesOf(file) })),
    },
    [files, league, choices, firstWeek, answers],
  );
  const { done, isBehind } = reading;
  const { imported, broken } = typeof done === "object" ? done : {};
  const hasWeek = week === undefined || firstWeek !== null;
  const doubtful = imported?.strangers.find((stranger) => isUnanswered(stranger, answers));
  const merged = !isBehind && hasWeek && !doubtful ? imported?.league : null;

  const panel = (file: File, key: number): VNode => {
    const at = reading.files.indexOf(file);
    const details = imported?.files[at];
    return (
      <section key={key} class="panel stack close" aria-label={file.name}>
        <div class="title">
          <h3>{file.name}</h3>
          <button onClick={() => onFiles(files.filter((each) => each !== file))}>Leave out</button>
        </div>
        {at >= 0 && at === broken && (
          <p class="fault" role="alert">
            This file can't be read: it is damaged, or has changed since it was chosen. Open it in
            its own program and save a new copy, or leave it out.
          </p>
        )}
        {details && (
          <FileDetails
            reading={details}
            isAtFault={imported.fileAtFault === at}
            showsColumns={files.length <= MOST_UNFOLDED}
            choices={choicesOf(file)}
            columnNames={imported.columnNames}
            onChoices={(chosen) => setChoices(new Map(choices).set(file, chosen))}
          />
        )}
      </section>
    );
  };

  return (
    <Dialog title={league ? "Add files" : "Start from files"} onClose={onClose}>
      <div class="stack import" aria-busy={isBehind}>
        {files.map(panel)}
        <FilesButton onFiles={(more) => onFiles([...files, ...more])}>More files</FilesButton>
        {!done && <p class="hint">Reading…</p>}
        {done === "not loaded" && (
          <p class="fault" role="alert">
            The files could not be read. Reload the page, and try again. Nothing has changed.
          </p>
        )}
        {imported?.firstWeek && (
          <WeekField
            label="Their first week is week"
            value={week ?? String(imported.firstWeek)}
            onChange={setWeek}
          />
        )}
        {imported && (
          <Strangers strangers={imported.strangers} answers={answers} onAnswers={setAnswers} />
        )}
        {imported?.changes.map((change) => (
          <p key={change}>{sentence(change)}</p>
        ))}
        {imported?.replaces && <p class="notice">{sentence(imported.replaces)}</p>}
        {imported && <Notes notes={imported.notes} />}
        {imported && <Mistakes mistakes={imported.faults} isAway />}
        <Key
          class="primary"
          onPress={Boolean(merged) && (() => onTake(merged!))}
          whyNot={
            doubtful
              ? `say who ${doubtful.name} is first`
              : "every file must be read without a mistake first"
          }
        >
          {!league
            ? "Start the league"
            : imported?.replaces
              ? "Replace and add"
              : "Add to the league"}
        </Key>
        {league && <button onClick={onApart}>Make a new league of them</button>}
      </div>
    </Dialog>
  );
}
