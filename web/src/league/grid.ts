// Moving about a night's scores with the keyboard, across every team's line-up.

/** Marks the field of a score. One that `isSettled` needs no typing, as in a vacancy's row. */
export function scoreFieldMark(isSettled: boolean): { "data-score": string } {
  return { "data-score": isSettled ? "settled" : "open" };
}

function scoreFields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-score]")];
}

/** After the last score, the focus stays. */
function step(from: HTMLInputElement, by: number): void {
  const fields = scoreFields();
  fields[fields.indexOf(from) + by]?.focus();
}

export function isSettled(field: HTMLElement): boolean {
  return field.dataset.score === "settled";
}

/** Passes over what is settled, so that scores typed straight through land in their own rows. */
export function nextOpen(from: HTMLElement): HTMLElement | undefined {
  const fields: HTMLElement[] = scoreFields();
  return fields.slice(fields.indexOf(from) + 1).find((field) => !isSettled(field));
}

export function moveByKey(event: KeyboardEvent, field: HTMLInputElement, width: number): void {
  const { selectionStart, selectionEnd, value } = field;
  const steps: Record<string, number | false> = {
    Enter: -1,
    ArrowDown: width,
    ArrowUp: -width,
    ArrowLeft: !event.shiftKey && selectionStart === 0 && -1,
    ArrowRight: !event.shiftKey && selectionEnd === value.length && 1,
  };
  const by = steps[event.key];
  if (!by) return;
  event.preventDefault();
  if (event.key === "Enter" && !event.shiftKey) nextOpen(field)?.focus();
  else step(field, by);
}

/** The cells that a spreadsheet copied, or null for plain text. */
export function pastedBlock({ clipboardData }: ClipboardEvent): string[][] | null {
  const text = clipboardData?.getData("text/plain").toWellFormed().trimEnd() ?? "";
  if (!/[\t\n]/.test(text)) return null;
  return text.split("\n").map((line) => line.split("\t").map((cell) => cell.trim()));
}
