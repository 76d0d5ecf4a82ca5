// The Review screen: a log that is dropped, pasted or opened, its rules, and whose discards to judge.

import type { VNode } from "preact";

import example from "../../../examples/casual.jsonl?raw";
import type { LogRules, LogView, ReviewProgress } from "../generated/review";
import { recall } from "../keeping/storage";
import { RulesSelect } from "../mahjong/RulesSelect";
import { HOUSE_RULES_KEY, OWN_RULES } from "../mahjong/houseRules";
import { FaultNote } from "../ui/FaultNote";
import { FilesButton } from "../ui/FileButton";
import { say } from "../ui/Toast";
import { VERBATIM } from "../ui/controls";
import { useDroppedFiles, useWindowEvent } from "../ui/hooks";
import { sentence } from "../ui/sentence";
import { Slips } from "./Slips";
import { Stepper } from "./Stepper";
import type { ReviewProps, Reviewing } from "./state";
import { useWork } from "./useWork";
import "../mahjong/tileStyles";
import "../styles/review.css";

const AS_TENHOU: LogRules = { preset: "", house_rules: "" };
const PASTED = "A pasted log";

interface WelcomeProps {
  onFiles: (files: File[]) => void;
  onText: (text: string) => void;
}

function Welcome({ onFiles, onText }: WelcomeProps): VNode {
  return (
    <div class="review-welcome stack">
      <h2>Review a finished game</h2>
      <p>
        Drop or paste its log, in mjai or Tenhou's JSON, and see the discards that cost most. It all
        stays on this device.
      </p>
      <div class="chips even">
        <FilesButton takesOne onFiles={onFiles}>
          Open a log
        </FilesButton>
        <button onClick={() => onFiles([new File([example], "An example, played by bots")])}>
          Open the example
        </button>
      </div>
      {/* A phone pastes only into a field. */}
      <label class="above">
        <span>Or paste it here</span>
        <textarea
          {...VERBATIM}
          rows={3}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </label>
    </div>
  );
}

function Rules({ state, show }: ReviewProps & { state: Reviewing }): VNode {
  const own = recall(HOUSE_RULES_KEY)?.trim();
  const choose = (preset: string): void => {
    const rules = { preset, house_rules: preset === OWN_RULES ? (own ?? "") : "" };
    show({ ...state, rules, game: undefined, reviews: {} });
  };
  return (
    <label class="inline">
      <span>Rules</span>
      <RulesSelect value={state.rules.preset} onChoose={choose}>
        <option value="">tenhou, for four or three</option>
        {state.presets?.map((name) => (
          <option key={name}>{name}</option>
        ))}
        {own && <option value={OWN_RULES}>my house rules</option>}
      </RulesSelect>
    </label>
  );
}

interface PlayersProps {
  game: LogView;
  chosen?: number;
  onChoose: (player: number) => void;
}

function Players({ game, chosen, onChoose }: PlayersProps): VNode {
  return (
    <>
      {game.notes.map((note) => (
        <p key={note} class="hint">
          {sentence(note)}
        </p>
      ))}
      <h2>Whose discards?</h2>
      <div class="reviewed" role="group" aria-label="Players">
        {game.players.map(({ name, standing }, at) => (
          <button key={at} aria-pressed={at === chosen} onClick={() => onChoose(at)}>
            <b>{name}</b> <span>{standing}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function Progress({ isRead, progress }: { isRead: boolean; progress?: ReviewProgress }): VNode {
  const count = progress ? `: ${progress.judged} of ${progress.discards}` : "…";
  return (
    <label class="above">
      <span>{isRead ? `Judging the discards${count}` : "Reading the log…"}</span>
      <progress value={progress?.judged ?? 0} max={progress?.discards ?? 1} />
    </label>
  );
}

export function Review({ state, show }: ReviewProps): VNode {
  const { progress, fault } = useWork({ state, show });
  const open = (name: string, log: Blob): void =>
    show({ name, log, rules: AS_TENHOU, reviews: {} });
  const openText = (text: string): void => open(PASTED, new Blob([text]));
  const openFirst = ([file, ...others]: File[]): void => {
    if (others.length > 0) say(`One log at a time: this is ${file!.name}.`);
    open(file!.name, file!);
  };
  useDroppedFiles(openFirst);
  useWindowEvent("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text") ?? "";
    if (document.querySelector("dialog[open]") || (files.length === 0 && !text.trim())) return;
    event.preventDefault();
    if (files.length > 0) openFirst(files);
    else openText(text);
  });
  if (!state) return <Welcome onFiles={openFirst} onText={openText} />;

  const { name, game, player, reviews } = state;
  const review = player === undefined ? undefined : reviews[player];
  const isWorking = !fault && (!game || (player !== undefined && !review));
  const step = state.step ?? review?.slips[0]?.step ?? 0;
  const goTo = (step: number): void => show({ ...state, step });
  return (
    <div class="columns review">
      <section class="stack" aria-label="The game" aria-busy={isWorking}>
        <div class="log-name">
          <b>{name}</b>
          <button onClick={() => show(undefined)}>Another log</button>
        </div>
        {state.presets && <Rules state={state} show={show} />}
        <div role="alert">{fault && <FaultNote fault={fault} />}</div>
        {game && (
          <Players
            game={game}
            chosen={player}
            onChoose={(player) => show({ ...state, player, step: undefined })}
          />
        )}
        {isWorking && <Progress isRead={Boolean(game)} progress={progress} />}
        {review && <Slips review={review} step={step} onStep={goTo} />}
      </section>
      {review && review.steps.length > 0 && <Stepper review={review} at={step} onStep={goTo} />}
    </div>
  );
}
