/** Such as `2026-12-31`, by the device's clock. */
export function localDate(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}
