// What one window holds of the Review screen. A log is the user's own file, so none is stored.

import type { LogRules, LogView, ReviewView } from "../generated/review";

export interface Reviewing {
  /** The file's name, or else that it was pasted. */
  name: string;
  log: Blob;
  rules: LogRules;
  player?: number;
  /** What has been worked out under these rules, which a visit to another screen must not lose. */
  game?: LogView;
  presets?: string[];
  reviews: Record<number, ReviewView>;
  /** Without it, the costliest slip is shown. */
  step?: number;
}

export interface ReviewProps {
  state: Reviewing | undefined;
  show: (state: Reviewing | undefined) => void;
}
