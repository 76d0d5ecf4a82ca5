import type { VNode } from "preact";

interface Props {
  onText: (text: string) => void;
  children: string;
}

/** Asks for a file, and gives its text. */
export function FileButton({ onText, children }: Props): VNode {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const text = await input.files?.[0]?.text();
    // Or choosing the same file again would be no change.
    input.value = "";
    if (text !== undefined) onText(text);
  };
  return (
    <label class="file">
      <input class="unseen" type="file" onChange={(event) => void read(event.currentTarget)} />
      {children}
    </label>
  );
}
