import type { VNode } from "preact";

import { SCREENS, type Screen, byGame } from "../screens";
import { Icon } from "../ui/Icon";
import { ScreenLink } from "./ScreenLink";

const HOUSE = "M4 11l8-7 8 7v9h-5v-6H9v6H4z";

/** The way home, and a tab for each screen of the same game. */
export function Navigation({ screen }: { screen: Screen }): VNode {
  const group = byGame().find(({ game }) => game === screen.listing?.game);
  if (!group) return <h1 class="wordmark">scorekeep</h1>;
  return (
    <>
      <ScreenLink to={SCREENS[0]} class="icon" label="Home">
        <Icon path={HOUSE} />
      </ScreenLink>
      <h1 class="game">{group.game}</h1>
      <nav aria-label={group.game}>
        {group.screens.map((each) => (
          <ScreenLink key={each.tab} to={each} isCurrent={each === screen}>
            {each.listing.name}
          </ScreenLink>
        ))}
      </nav>
    </>
  );
}
