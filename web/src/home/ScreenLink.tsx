import { type ComponentChildren, type VNode, createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Screen } from "../screens";

/** How to change screens. Unlike following an address, it leaves each screen as it was. */
export const GoTo = createContext<(screen: Screen) => void>(() => {});

interface Props {
  to: Screen;
  class?: string;
  label?: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function ScreenLink({ to, label, isCurrent, children, ...rest }: Props): VNode {
  const goTo = useContext(GoTo);
  const follow = (event: MouseEvent): void => {
    const wantsAnotherWindow = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsAnotherWindow) return;
    event.preventDefault();
    goTo(to);
  };
  return (
    <a
      {...rest}
      href={`#${to.tab}`}
      aria-label={label}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
