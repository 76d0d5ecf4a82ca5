// Whether the browser has promised not to clear the page's storage.

let isPromised: boolean | undefined;
let hasAsked = false;

/** It is missing where the page is not served securely. */
function manager(): Partial<StorageManager> | undefined {
  return (globalThis.navigator as Navigator | undefined)?.storage;
}

async function note(answer: Promise<boolean> | undefined): Promise<void> {
  const isGranted = await answer?.catch(() => false);
  isPromised ||= isGranted ?? false;
  globalThis.dispatchEvent?.(new Event("remembered"));
}

export function checkPersistence(): Promise<void> {
  return note(manager()?.persisted?.());
}

/** Some browsers ask the user, so this waits until there is something to keep. */
export function askForPersistence(): void {
  if (!hasAsked && !isPromised) void note(manager()?.persist?.());
  hasAsked = true;
}

export function mayBeCleared(): boolean {
  return isPromised === false;
}
