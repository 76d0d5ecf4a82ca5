const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** As the device's language writes them. */
export function dateAndTime(time: number): string {
  return DATE_AND_TIME.format(time);
}

/** Such as `2026-12-31T23:59`, by the device's clock. */
export function localDateAndTime(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 16);
}

export function localDate(time: number): string {
  return localDateAndTime(time).slice(0, 10);
}
