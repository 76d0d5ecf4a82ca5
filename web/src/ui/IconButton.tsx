import type { VNode } from "preact";

import { Icon } from "./Icon";

interface Props {
  name: string;
  path: string;
  onPress: () => void;
}

/** A button of the header, whose name shows where there is room. */
export function IconButton({ name, path, onPress }: Props): VNode {
  return (
    <button class="icon" title={name} onClick={onPress}>
      <Icon path={path} />
      <span>{name}</span>
    </button>
  );
}
