import type { VNode } from "preact";

interface FilesProps {
  onFiles: (files: File[]) => void;
  takesOne?: boolean;
  children: string;
}

export function FilesButton({ onFiles, takesOne, children }: FilesProps): VNode {
  const give = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would be no change.
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="file">
      <input
        class="unseen"
        type="file"
        multiple={!takesOne}
        onChange={(event) => give(event.currentTarget)}
      />
      {children}
    </label>
  );
}

interface Props {
  onText: (text: string) => void;
  children: string;
}

/** Asks for a file, and gives its text. */
export function FileButton({ onText, children }: Props): VNode {
  return (
    <FilesButton takesOne onFiles={([file]) => void file?.text().then(onText)}>
      {children}
    </FilesButton>
  );
}
