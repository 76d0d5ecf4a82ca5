// One table of a round, with a field for each final score.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { type Fields, writeLink } from "../link";
import { SEATS } from "../table/game";
import { Dialog } from "../ui/Dialog";
import { VERBATIM } from "../ui/controls";
import { sentence } from "../ui/sentence";
import { LinkForm } from "./LinkForm";
import { PlayerSelect } from "./PlayerSelect";
import { Refusal } from "./Refusal";
import { type ViewProps, typed } from "./editing";
import type { ClubEdit, ClubTable, ClubTableAt, ClubView, Fault } from "./engine";

const LONGEST_FIGURE = 12;

type Props = ViewProps & { at: ClubTableAt; table: ClubTable };

function blankGame({ players, settings }: ClubView, { seats }: ClubTable): string {
  const names = seats.map(({ player }, at): Fields[0] => [SEATS[at]!, players[player]!.name]);
  return writeLink("table", [...names, ["rules", settings.rules], ["house", settings.house_rules]]);
}

function TableDialog({ view, edit, at, table, onClose }: Props & { onClose: () => void }): VNode {
  const [fault, setFault] = useState<Fault>();
  const name = `table ${at.table + 1}`;
  const finish = (change: ClubEdit, what: string): void => {
    edit(change, { what });
    onClose();
  };
  return (
    <Dialog title={`Round ${at.round + 1}, ${name}`} onClose={onClose}>
      <div class="stack">
        {!table.has_scores && (
          <a class="file" href={blankGame(view, table)} target="_blank">
            Keep it on Table, with these names and rules
          </a>
        )}
        <LinkForm edit={edit} at={at} onTaken={onClose} />
        <div class="stack close">
          {table.seats.map(({ player }, seat) => (
            <PlayerSelect
              key={seat}
              label={view.seats[seat] ?? ""}
              view={view}
              value={player}
              onChange={(player) =>
                setFault(edit({ kind: "seat", at, seat, player }, { what: `reseating ${name}` }))
              }
            />
          ))}
          <p class={table.has_scores ? "notice" : "hint"}>
            Whoever you choose changes places with the player in that seat.
            {table.has_sheet
              ? " The hands belong to the seats, so that seat's score then counts for them."
              : table.has_scores &&
                " If they come from elsewhere, that seat's score counts for them."}
          </p>
          <Refusal fault={fault} />
        </div>
        <div class="chips even">
          {table.has_scores && (
            <button onClick={() => finish({ kind: "clear_table", at }, `clearing ${name}`)}>
              Clear the scores and penalties
            </button>
          )}
          <button onClick={() => finish({ kind: "remove_table", at }, `removing ${name}`)}>
            Remove the table
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** Enter goes down the scores, and on to the next table's. */
function goOnAtEnter({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (key !== "Enter") return;
  const fields = [...document.querySelectorAll<HTMLInputElement>(".club .score:not([readonly])")];
  const after = (field: HTMLElement): number =>
    currentTarget.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = fields.find(after);
  if (!next) return currentTarget.blur();
  next.focus();
  next.select();
}

export function TableCard(props: Props): VNode {
  const { view, edit, at, table } = props;
  const [isOpen, setOpen] = useState(false);
  // Half a number is no mistake yet.
  const [isTyping, setTyping] = useState(false);
  const fault = isTyping ? undefined : table.fault;
  const field = (kind: "score" | "penalty", seat: number, name: string): VNode => (
    <input
      {...VERBATIM}
      class={kind}
      aria-label={`${name}'s ${kind}`}
      aria-invalid={kind === "score" && Boolean(fault)}
      enterKeyHint="next"
      maxLength={LONGEST_FIGURE}
      readOnly={kind === "score" && table.has_sheet}
      value={table.seats[seat]![kind]}
      onKeyDown={goOnAtEnter}
      onBlur={() => setTyping(false)}
      onInput={(event) => {
        setTyping(true);
        edit({ kind, at, seat, text: typed(event) }, { what: `${name}'s ${kind}`, merges: true });
      }}
    />
  );
  return (
    <section class="panel table-card" aria-label={`Table ${at.table + 1}`}>
      <div class="seat heads">
        <h3>Table {at.table + 1}</h3>
        <span aria-hidden="true">Score</span>
        <span aria-hidden="true">Penalty</span>
        <button aria-label={`More for table ${at.table + 1}`} onClick={() => setOpen(true)}>
          More
        </button>
      </div>
      {table.seats.map(({ player, place, result }, seat) => {
        const { name } = view.players[player]!;
        return (
          <div class="seat" key={seat}>
            <p>
              <small>{view.seats[seat]}</small>
              <bdi>{name}</bdi>
            </p>
            {field("score", seat, name)}
            {field("penalty", seat, name)}
            <p class="result">
              <small>{place}</small>
              <b>{result}</b>
            </p>
          </div>
        );
      })}
      {table.has_sheet && (
        <p class="hint">
          These scores come from its hands. To change them, tap More, and paste a mended link or
          clear them.
        </p>
      )}
      {(isTyping ? [] : table.remarks).map((remark) => (
        <p key={remark} class="hint">
          {sentence(remark)}
        </p>
      ))}
      <Refusal fault={fault} />
      {(isTyping ? [] : table.doubts).map((doubt) => (
        <p key={doubt} class="fault">
          {sentence(doubt)}
        </p>
      ))}
      {isOpen && <TableDialog {...props} onClose={() => setOpen(false)} />}
    </section>
  );
}
