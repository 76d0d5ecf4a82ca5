import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { FormScreen } from "./FormScreen";
import { leaveForBack, placeAtLoad, useAddress } from "./address";
import { Bowling } from "./bowling/Bowling";
import type { Match } from "./bowling/match";
import { loadMatch } from "./bowling/saved";
import type { FormProps, FormTab } from "./forms";
import { isFailing, remember } from "./keeping/storage";
import { TABS, type Tab } from "./link";
import { type Screens, following, openedAt, placeOf, recalled, withVisit } from "./screens";
import { CopyLink } from "./ui/CopyLink";
import { Dialog } from "./ui/Dialog";
import { IconButton } from "./ui/IconButton";
import { Toast } from "./ui/Toast";
import { useWindowEvent } from "./ui/hooks";
import { lazy } from "./ui/lazy";

const TITLES: Record<Tab, string> = {
  bowling: "Bowling",
  league: "League",
  shelf: "Shelf",
  mahjong: "One-suit",
  riichi: "Riichi",
  table: "Table",
};
const BACKUP_ICON = "M12 4v11M7 10l5 5 5-5M5 20h14";

const League = lazy(async () => {
  const { League, startEngine } = await import("./league/League");
  await startEngine();
  return League;
});
const Shelf = lazy(async () => (await import("./shelf/Shelf")).Shelf);
const OneSuit = lazy(async () => (await import("./mahjong/OneSuit")).OneSuit);
const Riichi = lazy(async () => (await import("./mahjong/Riichi")).Riichi);
const Table = lazy(async () => {
  const { Table, startEngine } = await import("./table/Table");
  await startEngine();
  return Table;
});
const BackupPanel = lazy(async () => (await import("./keeping/BackupPanel")).BackupPanel);

/** Another window may be scoring the same game. */
function caughtUp(screens: Screens): Screens {
  const saved = loadMatch(screens.ownMatch.id);
  const isAhead = saved && saved.changed > screens.ownMatch.changed;
  return { ...screens, ownMatch: isAhead ? saved : screens.ownMatch };
}

export function App(): VNode {
  const [screens, setScreens] = useState(() => openedAt(placeAtLoad()));
  const [showsBackup, setShowsBackup] = useState(false);
  const { tab, notice } = screens;
  const place = placeOf(screens);
  const update = (changes: Partial<Screens>): void =>
    setScreens((old) => ({ ...old, keepsAddress: false, ...changes }));
  const show = (ownMatch: Match): void => update({ ownMatch, linkedMatch: null });
  const goTo = (name: Tab): void => {
    if (name !== tab) leaveForBack(place);
    update({ tab: name, notice: null });
  };

  useAddress(screens.keepsAddress ? null : place, (place) =>
    setScreens((old) => following({ ...old, notice: null }, place)),
  );
  // The screens are drawn from the storage. A sleeping window misses its events.
  const catchUp = (): void => setScreens(caughtUp);
  useWindowEvent("remembered", catchUp);
  useWindowEvent("storage", catchUp);
  useWindowEvent("pageshow", catchUp);
  useWindowEvent("focus", catchUp);
  useEffect(() => {
    document.title = `${TITLES[tab]} · scorekeep`;
    remember("tab", tab);
    document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [tab]);

  const formScreen = <T extends FormTab>(
    name: T,
    screen: FunctionComponent<FormProps<T>>,
  ): VNode => (
    <FormScreen
      tab={name}
      screen={screen}
      visit={screens.visits[name]}
      onVisit={(visit) => setScreens((old) => withVisit(old, name, visit))}
    />
  );
  return (
    <>
      <header>
        <h1>scorekeep</h1>
        <nav aria-label="Games">
          {TABS.map((name) => (
            <button
              key={name}
              aria-current={name === tab ? "page" : undefined}
              onClick={() => goTo(name)}
            >
              {TITLES[name]}
            </button>
          ))}
        </nav>
        <CopyLink link={tab === "league" ? null : place.link} />
        <IconButton name="Backup" path={BACKUP_ICON} onPress={() => setShowsBackup(true)} />
      </header>
      <main aria-label={TITLES[tab]}>
        {isFailing() && (
          <div class="notice fault">
            <p role="alert">
              This device's storage is full or switched off, so changes are not saved.
            </p>
            <button onClick={() => setShowsBackup(true)}>Back up</button>
          </div>
        )}
        {notice && (
          <div class="notice">
            <p role="alert">{notice}</p>
            <button onClick={() => update({ notice: null })}>Dismiss</button>
          </div>
        )}
        {tab === "bowling" && (
          <Bowling match={screens.linkedMatch ?? screens.ownMatch} show={show} />
        )}
        {tab === "league" && <League />}
        {tab === "shelf" && formScreen("shelf", Shelf)}
        {tab === "mahjong" && formScreen("mahjong", OneSuit)}
        {tab === "riichi" && formScreen("riichi", Riichi)}
        {tab === "table" && formScreen("table", Table)}
      </main>
      {showsBackup && (
        <Dialog title="Backup" onClose={() => setShowsBackup(false)}>
          <BackupPanel onRestored={() => setScreens({ ...recalled(), tab })} />
        </Dialog>
      )}
      <Toast />
    </>
  );
}
