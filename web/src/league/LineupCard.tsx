// One team's night: its lane, its bowlers in order with their scores, and how its match came out.

import type { VNode } from "preact";

import { Fitted } from "../ui/Fitted";
import { say } from "../ui/Toast";
import { VERBATIM } from "../ui/controls";
import { TAKES_QUICK_TAPS } from "../ui/taps";
import { Mistakes } from "./Mistakes";
import * as edits from "./edits";
import type {
  WrittenBowler,
  WrittenLineUp,
  Mark,
  Mistake,
  TeamNight,
  WrittenSeries,
  WrittenTeam,
} from "./engine";
import { moveByKey, nextOpen, pastedBlock, scoreFieldMark } from "./grid";
import { fieldAt } from "./spots";

export interface LineupProps {
  week: number;
  lineup: WrittenLineUp;
  teams: WrittenTeam[];
  bowlers: WrittenBowler[];
  games: number;
  marks: Mark[];
  /** Whether the night's pairs go by opponents, and not by lanes alone. */
  namesOpponents: boolean;
  outcome: TeamNight | undefined;
  mistakes: Mistake[];
  edit: edits.Edit;
  /** Asks who bowls in a place, which may be the one after the last. */
  onPlace: (team: number, row: number) => void;
}

/** The keys that a phone's number pad lacks. They leave the focus in the score. */
function MarkKeys({ marks }: { marks: Mark[] }): VNode {
  const press = (mark?: Mark): void => {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement)) return;
    if (mark) {
      const pins = field.value.replace(/\D/g, "");
      field.value = field.value.startsWith(mark.letter) ? pins : mark.letter + pins;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (!mark || (mark.standsAlone && field.value === mark.letter)) nextOpen(field)?.focus();
  };
  return (
    <div class="mark-keys" {...TAKES_QUICK_TAPS} onMouseDown={(event) => event.preventDefault()}>
      {marks.map((mark) => (
        <button key={mark.letter} tabIndex={-1} onClick={() => press(mark)}>
          {mark.name}
        </button>
      ))}
      <button tabIndex={-1} onClick={() => press()}>
        Next
      </button>
    </div>
  );
}

export function LineupCard(props: LineupProps): VNode {
  const { week, lineup, teams, bowlers, games, outcome, mistakes, edit, onPlace } = props;
  const { team, lane, opponent, rows } = lineup;
  const teamName = edits.nameOf(teams, team);
  // A game too many must be in sight, to be mended.
  const filled = rows.map(([, scores]) => scores.findLastIndex((score) => score.trim()) + 1);
  const columns = Array.from({ length: Math.max(games, ...filled) }, (_, game) => game);
  const change = (changes: Partial<WrittenLineUp>, what: string): void =>
    edit(
      edits.changingLineup(week, team, (old) => ({ ...old, ...changes })),
      { what: `the ${what} of ${teamName} in week ${week}`, merges: true },
    );

  const isSettled = ([, scores]: WrittenSeries): boolean =>
    columns.every((game) =>
      props.marks.some(({ letter, standsAlone }) => standsAlone && letter === scores[game]),
    );

  const scoreField = (row: number, game: number, name: string, score: string): VNode => {
    const lay = (block: string[][]): edits.Change =>
      edits.changingRows(week, team, (rows) => edits.overlaid(rows, row, game, block));
    const what = `game ${game + 1} of ${name} in week ${week}`;
    const paste = (event: ClipboardEvent): void => {
      const block = pastedBlock(event);
      if (!block) return;
      event.preventDefault();
      const fits = row + block.length <= rows.length;
      if (fits && block.every(({ length }) => game + length <= games)) {
        edit(lay(block), { what: `pasting scores of ${teamName} in week ${week}` });
      } else say(`Those cells don't fit from here. Copy only the games of ${teamName}.`);
    };
    return (
      <input
        {...fieldAt({ kind: "score", week, team, row, game }, mistakes)}
        {...scoreFieldMark(isSettled(rows[row]!))}
        {...VERBATIM}
        inputMode="numeric"
        enterKeyHint="next"
        aria-label={`${name}, game ${game + 1}`}
        value={score}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => edit(lay([[edits.typed(event)]]), { what, merges: true })}
        onKeyDown={(event) => moveByKey(event, event.currentTarget, games)}
        onPaste={paste}
      />
    );
  };

  const place = ([bowler, scores]: WrittenSeries, row: number): VNode => {
    const name = edits.nameOf(bowlers, bowler);
    return (
      <tr key={row}>
        <th scope="row">
          <button onClick={() => onPlace(team, row)}>
            {name} <small>{outcome?.places[row]}</small>
          </button>
        </th>
        {columns.map((game) => (
          <td key={game}>{scoreField(row, game, name, scores[game] ?? "")}</td>
        ))}
      </tr>
    );
  };

  return (
    <section class="panel stack close lineup" aria-label={teamName}>
      <div class="lineup-heading">
        <h3>{teamName}</h3>
        <label class="inline">
          <span>Lane</span>
          <input
            {...fieldAt({ kind: "lineup", week, team }, mistakes)}
            {...VERBATIM}
            inputMode="numeric"
            value={lane}
            onInput={(event) => change({ lane: edits.typed(event) }, "lane")}
          />
        </label>
        <button
          aria-label={`Take ${teamName} out of week ${week}`}
          onClick={() =>
            edit(
              edits.changingLineups(week, (all) => all.filter((each) => each.team !== team)),
              { what: `taking ${teamName} out of week ${week}` },
            )
          }
        >
          ×
        </button>
      </div>
      {props.namesOpponents && (
        <label class="inline">
          <span>Opponent</span>
          <select
            value={opponent ?? ""}
            onChange={({ currentTarget: { value } }) =>
              change({ opponent: value ? Number(value) : null }, "opponent")
            }
          >
            <option value="">None</option>
            {teams.map(({ id, name }) => (
              <option key={id} value={id} disabled={id === team}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <Fitted>
        <table>
          <tbody>{rows.map(place)}</tbody>
          <tfoot>
            <tr>
              <th scope="row">{outcome?.verdict}</th>
              {columns.map((game) => (
                <td key={game}>{outcome?.games[game]}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </Fitted>
      <div class="lineup-keys">
        <button onClick={() => onPlace(team, rows.length)}>Add a bowler</button>
        <MarkKeys marks={props.marks} />
      </div>
      <Mistakes mistakes={mistakes} />
    </section>
  );
}
