// One team's night: its lane, its bowlers in order with their scores, and how its match came out.

import type { InputHTMLAttributes, VNode } from "preact";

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
  Meeting,
  Mistake,
  Notation,
  Spot,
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
  notation: Notation;
  /** Whether the night's pairs go by opponents, and not by lanes alone. */
  namesOpponents: boolean;
  meeting: Meeting | undefined;
  outcome: TeamNight | undefined;
  mistakes: Mistake[];
  edit: edits.Edit;
  /** Asks who bowls in a place, which may be the one after the last. */
  onPlace: (team: number, row: number) => void;
  /** Asks what became of the team's match. */
  onMatch: (team: number) => void;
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

function Scores({
  week,
  lineup,
  teams,
  bowlers,
  notation,
  meeting,
  outcome,
  mistakes,
  edit,
  onPlace,
}: LineupProps): VNode {
  const { team, rows, forfeit } = lineup;
  const { games, marks, notBowled, hasWrittenHandicaps } = notation;
  const teamName = edits.nameOf(teams, team);
  // A game too many must be in sight, to be mended.
  const filled = rows.map(([, scores]) => scores.findLastIndex((score) => score.trim()) + 1);
  const columns = Array.from({ length: Math.max(games, ...filled) }, (_, game) => game);
  const showsHandicaps =
    hasWrittenHandicaps || rows.some(([, , handicap]) => handicap !== undefined);

  const standsAlone = (score?: string): boolean =>
    score === notBowled || marks.some((mark) => mark.standsAlone && mark.letter === score);
  const isSettled = (scores: string[], game: number): boolean =>
    forfeit === true ||
    scores[game] === notBowled ||
    columns.every((each) => standsAlone(scores[each]));

  const gridField = (spot: Spot, isSettled: boolean): InputHTMLAttributes => ({
    ...fieldAt(spot, mistakes),
    ...scoreFieldMark(isSettled),
    ...VERBATIM,
    inputMode: "numeric",
    enterKeyHint: "next",
    onFocus: (event) => event.currentTarget.select(),
    onKeyDown: (event) => moveByKey(event, event.currentTarget, games + Number(showsHandicaps)),
  });

  const handicapField = (row: number, name: string, [bowler, , handicap]: WrittenSeries): VNode => {
    const writing = (typed: string): edits.Change =>
      edits.changingRows(week, team, (rows) =>
        rows.map((old, at) => (at === row ? [old[0], old[1], typed] : old)),
      );
    const what = `the handicap of ${name} in week ${week}`;
    return (
      <input
        {...gridField(
          { kind: "handicap", week, team, row },
          !hasWrittenHandicaps || bowler === null || forfeit === true,
        )}
        class="handicap"
        aria-label={`${name}, handicap`}
        value={handicap ?? ""}
        onInput={(event) => edit(writing(edits.typed(event)), { what, merges: true })}
      />
    );
  };

  const scoreField = (row: number, game: number, name: string, scores: string[]): VNode => {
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
        {...gridField({ kind: "score", week, team, row, game }, isSettled(scores, game))}
        aria-label={`${name}, game ${game + 1}`}
        value={scores[game] ?? ""}
        onInput={(event) => edit(lay([[edits.typed(event)]]), { what, merges: true })}
        onPaste={paste}
      />
    );
  };

  const place = (series: WrittenSeries, row: number): VNode => {
    const name = edits.nameOf(bowlers, series[0]);
    return (
      <tr key={row}>
        <th scope="row">
          <button onClick={() => onPlace(team, row)}>
            {name} <small>{outcome?.places[row] ?? meeting?.places[row]}</small>
          </button>
        </th>
        {showsHandicaps && <td>{handicapField(row, name, series)}</td>}
        {columns.map((game) => (
          <td key={game}>{scoreField(row, game, name, series[1])}</td>
        ))}
      </tr>
    );
  };

  return (
    <Fitted>
      <table>
        <tbody>{rows.map(place)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">{outcome?.verdict}</th>
            {showsHandicaps && <td>Hdcp</td>}
            {columns.map((game) => (
              <td key={game}>{outcome?.games[game]}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Fitted>
  );
}

function Opponent({ week, lineup: { team, opponent }, teams, edit }: LineupProps): VNode {
  const what = `the opponent of ${edits.nameOf(teams, team)} in week ${week}`;
  return (
    <label class="inline">
      <span>Opponent</span>
      <select
        value={opponent ?? ""}
        onChange={({ currentTarget: { value } }) =>
          edit(edits.pairing(week, team, value ? Number(value) : null), { what })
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
  );
}

export function LineupCard(props: LineupProps): VNode {
  const { week, lineup, teams, meeting, mistakes, edit, onPlace, onMatch } = props;
  const { team, lane, rows, postponed } = lineup;
  const teamName = edits.nameOf(teams, team);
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
            onInput={(event) =>
              edit(edits.withLane(week, team, edits.typed(event)), {
                what: `the lane of ${teamName} in week ${week}`,
                merges: true,
              })
            }
          />
        </label>
        <button
          aria-label={`Take ${teamName} out of week ${week}`}
          onClick={() =>
            typeof meeting?.opponent === "number" && !postponed
              ? onMatch(team)
              : edit(edits.withoutLineup(week, team), {
                  what: `taking ${teamName} out of week ${week}`,
                })
          }
        >
          ×
        </button>
      </div>
      {meeting?.label && <p class="event">{meeting.label}</p>}
      {props.namesOpponents && <Opponent {...props} />}
      {(!postponed || mistakes.length > 0) && <Scores {...props} />}
      {!postponed && (
        <div class="chips even lineup-keys">
          <div>
            <button onClick={() => onPlace(team, rows.length)}>Add a bowler</button>
            <MarkKeys marks={props.notation.marks} />
          </div>
          <button onClick={() => onMatch(team)}>
            {typeof lineup.bowled === "number" ? "Change when, or forfeit" : "Postpone or forfeit"}
          </button>
        </div>
      )}
      <Mistakes mistakes={mistakes} />
    </section>
  );
}
