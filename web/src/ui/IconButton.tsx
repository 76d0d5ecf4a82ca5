import type { VNode } from "preact";

interface Props {
  name: string;
  /** Its strokes, on a grid of 24 by 24. */
  path: string;
  onPress: () => void;
}

/** A button of the header, whose name shows where there is room. */
export function IconButton({ name, path, onPress }: Props): VNode {
  return (
    <button class="icon" title={name} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
      <span>{name}</span>
    </button>
  );
}
