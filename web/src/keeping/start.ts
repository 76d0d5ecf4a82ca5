import { reviewForks } from "./arrivals";
import { type Belongings, takeInStrays } from "./backup";
import { checkPersistence } from "./persistence";
import { isOnDevice } from "./storage";

/** Call it once the storage is open and the engine can read games, before the first draw. */
export function startKeeping(belongings: Belongings): void {
  const { collections } = belongings;
  for (const collection of collections) {
    for (const { id, daysLeft } of collection.bin()) if (daysLeft <= 0) collection.dropFromBin(id);
  }
  const takeInWhatWaits = (): void => {
    takeInStrays(belongings);
    collections.forEach(reviewForks);
  };
  takeInWhatWaits();
  addEventListener("remembered", takeInWhatWaits);
  // A game has a copy in the address bar to outlast a reload, but a league has none.
  addEventListener("beforeunload", (event) => {
    const precious = collections.filter(({ kind }) => kind.isPrecious);
    const keys = precious.flatMap((each) => each.ids().map((id) => each.key(id)));
    if (!keys.every(isOnDevice)) event.preventDefault();
  });
  void checkPersistence();
}
