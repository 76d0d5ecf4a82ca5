import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { leaveForBack, placeAtLoad, useAddress } from "./address";
import { Navigation } from "./home/Navigation";
import { GoTo } from "./home/ScreenLink";
import { Forks } from "./keeping/Forks";
import { BELONGINGS, type Screen } from "./screens";
import {
  type Showing,
  caughtUp,
  following,
  openedAt,
  placeOf,
  recalled,
  rememberScreen,
  stateOf,
  withState,
} from "./showing";
import { CopyLink } from "./ui/CopyLink";
import { Dialog } from "./ui/Dialog";
import { IconButton } from "./ui/IconButton";
import { Toast } from "./ui/Toast";
import { useWindowEvent } from "./ui/hooks";
import { lazy } from "./ui/lazy";

const BACKUP_ICON = "M12 4v11M7 10l5 5 5-5M5 20h14";

const BackupPanel = lazy(async () => (await import("./keeping/BackupPanel")).BackupPanel);

export function App(): VNode {
  const [showing, setShowing] = useState(() => openedAt(placeAtLoad()));
  const [showsBackup, setShowsBackup] = useState(false);
  const { screen, notice } = showing;
  const place = placeOf(showing);
  const dropNotice = (changes?: Partial<Showing>): void =>
    setShowing((old) => ({ ...old, notice: undefined, keepsAddress: false, ...changes }));
  const goTo = (next: Screen): void => {
    if (next !== screen) leaveForBack(place);
    dropNotice({ screen: next });
    scrollTo(0, 0);
  };

  useAddress(showing.keepsAddress ? null : place, (place) =>
    setShowing((old) => following({ ...old, notice: undefined }, place)),
  );
  // The screens are drawn from the storage.
  useWindowEvent("remembered", () => setShowing(caughtUp));
  // Not after the next paint, which a window that is closed or hidden never has.
  useLayoutEffect(() => {
    document.title = `${screen.title} · scorekeep`;
    rememberScreen(screen);
  }, [screen]);

  return (
    <GoTo.Provider value={goTo}>
      <header>
        <Navigation screen={screen} />
        {screen.listing && <CopyLink link={screen.links ? place.link : null} />}
        <IconButton name="Backup" path={BACKUP_ICON} onPress={() => setShowsBackup(true)} />
      </header>
      <main aria-label={screen.title}>
        <Forks of={BELONGINGS.collections} />
        {notice && (
          <div class="notice">
            <p role="alert">{notice}</p>
            <button onClick={() => dropNotice()}>Dismiss</button>
          </div>
        )}
        {screen.draw(stateOf(showing), (state) =>
          setShowing((old) => withState(old, screen, state)),
        )}
      </main>
      {showsBackup && (
        <Dialog title="Backup" onClose={() => setShowsBackup(false)}>
          <BackupPanel
            belongings={BELONGINGS}
            onRestored={() => setShowing({ ...recalled(), screen })}
          />
        </Dialog>
      )}
      <Toast />
    </GoTo.Provider>
  );
}
