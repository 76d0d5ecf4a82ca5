// Games as the sheet that the command reads.

import type { VNode } from "preact";

import { download } from "../ui/download";
import type { NightView } from "./engine";

const RULES_FILE = "house-rules.toml";

interface Props {
  night: NightView;
  file: string;
  children: string;
}

export function Export({ night: { sheet, rules_files }, file, children }: Props): VNode {
  const [rules, ...otherRules] = rules_files;
  if (otherRules.length > 0) {
    return <p class="hint">These games have different house rules, so export each by itself.</p>;
  }
  return (
    <>
      <div class="chips even">
        <button onClick={() => download(file, "text/plain", sheet)}>{children}</button>
        {rules && (
          <button onClick={() => download(RULES_FILE, "application/toml", rules)}>
            Export its rules
          </button>
        )}
      </div>
      <p class="hint">
        <code>
          scorekeep riichi table {file} {rules && `--rules ${RULES_FILE}`}
        </code>
      </p>
    </>
  );
}
