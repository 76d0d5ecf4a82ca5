// Moving about a night's scores with the keyboard, across every team's line-up.

/** Marks the field of a score. */
export const SCORE_FIELD = { "data-score": true } as const;

function scoreFields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-score]")];
}

/** After the last score, the focus stays. */
export function step(from: HTMLInputElement, by: number): void {
  const fields = scoreFields();
  fields[fields.indexOf(from) + by]?.focus();
}

export function moveByKey(event: KeyboardEvent, field: HTMLInputElement, games: number): void {
  const { selectionStart, selectionEnd, value } = field;
  const steps: Record<string, number | false> = {
    Enter: event.shiftKey ? -1 : 1,
    ArrowDown: games,
    ArrowUp: -games,
    ArrowLeft: !event.shiftKey && selectionStart === 0 && -1,
    ArrowRight: !event.shiftKey && selectionEnd === value.length && 1,
  };
  const by = steps[event.key];
  if (!by) return;
  event.preventDefault();
  step(field, by);
}

/** The cells that a spreadsheet copied, or null for plain text. */
export function pastedBlock({ clipboardData }: ClipboardEvent): string[][] | null {
  const text = clipboardData?.getData("text/plain").toWellFormed().trimEnd() ?? "";
  if (!/[\t\n]/.test(text)) return null;
  return text.split("\n").map((line) => line.split("\t").map((cell) => cell.trim()));
}
