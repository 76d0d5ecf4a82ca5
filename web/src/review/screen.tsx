import type { Screen } from "../screens";
import { lazy } from "../ui/lazy";
import type { Reviewing } from "./state";

const Review = lazy(async () => (await import("./Review")).Review);

export const reviewScreen: Screen<Reviewing | undefined> = {
  tab: "review",
  title: "Review",
  draw: (state, show) => <Review state={state} show={show} />,
};
