// A verdict on a hand: its headline, and the working, waits or discards beneath.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Document, Section } from "../ui/Document";
import { FaultNote } from "../ui/FaultNote";
import { Later } from "../ui/Later";
import { Text } from "../ui/Text";
import { sentence } from "../ui/sentence";
import { Bars } from "./Bars";
import { DangerPanel } from "./DangerPanel";
import { Tile } from "./Tile";
import type { DangerView, Fault, OfferedDiscard, Thrown, Verdict } from "./engine";
import { TileKeys } from "./tiles";

/** Half-typed notation is a fault too, so one is shown only once the typing pauses. */
const TYPING_PAUSE_MS = 700;

interface HeadlineProps {
  verdict: Verdict;
  fault?: Fault;
  /** Whether the odds may still choose another discard. */
  isProvisional?: boolean;
  /** What else the verdict depends on. */
  children?: ComponentChildren;
}

export function Headline({ verdict, fault, isProvisional, children }: HeadlineProps): VNode {
  const [hasPaused, setPaused] = useState(true);
  useEffect(() => {
    if (!fault) return setPaused(false);
    const timer = setTimeout(() => setPaused(true), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [fault]);
  const { title, tiles, detail } = verdict.headline;
  const isWaiting = Boolean(fault) && !hasPaused;
  const shown = (hasPaused && fault) || verdict.fault;
  return (
    <div class={isProvisional ? "headline provisional" : "headline"} role="status">
      {shown ? (
        <FaultNote fault={shown} />
      ) : (
        <div class={verdict.wins ? "verdict wins" : "verdict"} inert={isWaiting}>
          <strong>
            {title}
            {tiles.map((tile) => (
              <Tile key={tile} tile={tile} />
            ))}
            {isProvisional && <em> for now…</em>}
          </strong>{" "}
          <span>{sentence(detail)}</span>
        </div>
      )}
      {!fault && children}
    </div>
  );
}

interface DiscardsProps {
  choices: OfferedDiscard[];
  onDiscard: (thrown: Thrown, what: string) => void;
}

function Discards({ choices, onDiscard }: DiscardsProps): VNode {
  return (
    <ol class="discards">
      {choices.map(({ discard, river, passed, danger, outlook, bars }) => (
        <li key={discard.tile}>
          <TileKeys
            taps={[discard]}
            verb="Discard"
            onText={(hand, what) => onDiscard({ hand, river: river ?? "", passed }, what)}
          />
          <div>
            <Bars bars={bars} />
            {danger.length > 0 && (
              <p class="risk">
                <Text text={danger} />
              </p>
            )}
            <Section section={outlook} />
          </div>
        </li>
      ))}
    </ol>
  );
}

interface Props {
  verdict: Verdict;
  isStale: boolean;
  isProvisional?: boolean;
  onDiscard: (thrown: Thrown, what: string) => void;
  danger?: DangerView | null;
  /** The odds, which go before the discards. */
  children?: ComponentChildren;
}

export function Answer(props: Props): VNode | null {
  const { verdict, isStale, isProvisional, onDiscard, danger, children } = props;
  const { wins, working, discards } = verdict;
  const hasWorking = working.sections.length > 0;
  if (isStale || (!hasWorking && discards.length === 0)) return null;
  const worse = discards.filter((choice) => choice.sets_back);
  return (
    <section class="panel stack answer" aria-label="The working">
      {hasWorking && <h2>{wins ? "The working" : "The hand so far"}</h2>}
      <Document document={working} />
      {danger && <DangerPanel danger={danger} />}
      {children && <h2>The odds</h2>}
      {children}
      {discards.length > 0 && (
        <h2>{isProvisional ? "Discards, for now" : "Discards, the best first"}</h2>
      )}
      {discards.length > 0 && (
        <Discards choices={discards.filter((choice) => !choice.sets_back)} onDiscard={onDiscard} />
      )}
      {worse.length > 0 && (
        <Later summary={`Discards that set it back (${worse.length})`}>
          <Discards choices={worse} onDiscard={onDiscard} />
        </Later>
      )}
    </section>
  );
}
