// The first screen: what is in progress, and each job in a sentence, game by game.

import type { VNode } from "preact";

import { BackupReminder } from "../keeping/BackupReminder";
import { SaveWarning } from "../keeping/SaveWarning";
import { BELONGINGS, type Screen, byGame } from "../screens";
import { Icon } from "../ui/Icon";
import { ScreenLink } from "./ScreenLink";

const ONWARD = "M9 6l6 6-6 6";

interface EntryProps {
  screen: Screen;
  heading: string;
  children: string;
}

function Entry({ screen, heading, children }: EntryProps): VNode {
  return (
    <li>
      <ScreenLink to={screen}>
        {screen.listing && <Icon path={screen.listing.icon} />}
        <span>
          <strong>{heading}</strong> <small>{children}</small>
        </span>
        <Icon path={ONWARD} />
      </ScreenLink>
    </li>
  );
}

export function Home(): VNode {
  const games = byGame();
  const begun = games
    .flatMap(({ screens }) => screens)
    .flatMap((screen) => {
      const line = screen.inProgress?.();
      return line ? [{ screen, line }] : [];
    });
  return (
    <div class="home">
      <SaveWarning />
      <BackupReminder of={BELONGINGS.collections} />
      {begun.length > 0 && (
        <section class="begun" aria-label="In progress">
          <h2>In progress</h2>
          <ul>
            {begun.map(({ screen, line }) => (
              <Entry key={screen.tab} screen={screen} heading={screen.title}>
                {line}
              </Entry>
            ))}
          </ul>
        </section>
      )}
      {games.map(({ game, screens }) => (
        <section key={game} aria-label={game}>
          <h2>{game}</h2>
          <ul>
            {screens.map((screen) => (
              <Entry key={screen.tab} screen={screen} heading={screen.listing.job}>
                {screen.listing.sentence}
              </Entry>
            ))}
          </ul>
        </section>
      ))}
      <p class="hint">It all stays on this device, and works offline.</p>
    </div>
  );
}
