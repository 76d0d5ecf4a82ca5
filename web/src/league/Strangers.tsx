// The names in some files that the league lacks: is each a newcomer, or another name for one of its own?

import type { VNode } from "preact";

import type { Alias, Stranger } from "./engine";

/** By `keyOf` each stranger. A newcomer has no alias. */
export type Answers = Map<string, Alias | null>;

function keyOf({ kind, name }: Stranger): string {
  return `${kind} ${name}`;
}

export function aliasesIn(answers: Answers): Alias[] {
  return [...answers.values()].filter((alias) => alias !== null);
}

export function isUnanswered(stranger: Stranger, answers: Answers): boolean {
  return stranger.isDoubtful && !answers.has(keyOf(stranger));
}

interface Props {
  answers: Answers;
  onAnswers: (answers: Answers) => void;
}

function Question({ stranger, answers, onAnswers }: Props & { stranger: Stranger }): VNode {
  const { kind, name, candidates } = stranger;
  const alias = answers.get(keyOf(stranger));
  const answer = (alias: Alias | null): void =>
    onAnswers(new Map(answers).set(keyOf(stranger), alias));
  const isOpen = isUnanswered(stranger, answers);
  return (
    <div class="stack close">
      <label class="above">
        <span>Who is {name}?</span>
        <select
          aria-invalid={isOpen}
          value={alias?.id ?? (isOpen ? "" : "new")}
          onChange={({ currentTarget: { value } }) =>
            answer(value === "new" ? null : { kind, name, id: Number(value), renames: false })
          }
        >
          {isOpen && <option value="">Perhaps {candidates[0]?.[1]}? Choose</option>}
          <option value="new">A new {kind}</option>
          {candidates.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {alias && (
        <label class="inline">
          <input
            type="checkbox"
            checked={alias.renames}
            onChange={() => answer({ ...alias, renames: !alias.renames })}
          />
          Call them {name} in every week
        </label>
      )}
    </div>
  );
}

export function Strangers({ strangers, ...props }: Props & { strangers: Stranger[] }): VNode {
  const questions = (areDoubtful: boolean): VNode[] =>
    strangers
      .filter(({ isDoubtful }) => isDoubtful === areDoubtful)
      .map((stranger) => <Question key={keyOf(stranger)} {...props} stranger={stranger} />);
  const others = questions(false);
  return (
    <>
      {questions(true)}
      {others.length > 0 && (
        <details>
          <summary>Match a new name with one of the league's</summary>
          <div class="stack">{others}</div>
        </details>
      )}
    </>
  );
}
