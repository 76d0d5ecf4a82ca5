// What holds for every tap on the page, so that no screen need think of it.

import { isFailing } from "../keeping/storage";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/**
 * Marks a group of keys that are meant to be tapped in a quick run, as for three strikes.
 * A group whose keys change their meaning must be rendered anew, with another `key`.
 */
export const TAKES_QUICK_TAPS = { "data-quick-taps": true } as const;

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** The second tap of a double tap does nothing, whatever has come under the finger by then. */
export function ignoreDoubleTaps(): void {
  const keysOf = (event: Event): Element | null => closest(event, "[data-quick-taps]");
  let last = { time: -Infinity, x: 0, y: 0, keys: null as Element | null };
  let isSecondTap = false;

  const notePress = (event: PointerEvent): void => {
    const isSoon = event.timeStamp - last.time < DOUBLE_TAP_MS;
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX;
    const isInRun = last.keys !== null && last.keys === keysOf(event);
    isSecondTap = isSoon && isNear && !isInRun;
  };
  const judgeClick = (event: MouseEvent): void => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    if (isSecondTap) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, keys: keysOf(event) };
    }
  };
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", judgeClick, { capture: true });
}

/** If a tap changes the height of what is above its control, the page scrolls by as much. */
export function holdTappedControlsStill(): void {
  let tapped: Element | null = null;
  let isHolding = false;
  let wasFailing = false;
  const hold = (control: Element | null): void => {
    if (!control) return;
    const { top } = control.getBoundingClientRect();
    isHolding = true;
    requestAnimationFrame(() => {
      isHolding = false;
      if (!control.isConnected) return;
      const moved = control.getBoundingClientRect().top - top;
      if (moved !== 0) (control.closest("dialog") ?? window).scrollBy(0, moved);
    });
  };
  const noteTap = (event: MouseEvent): void => {
    tapped = closest(event, "button, input, summary");
    hold(tapped);
  };
  addEventListener("click", noteTap, { capture: true });
  // The warning of a failed save comes and goes some frames after its tap.
  addEventListener("remembered", () => {
    if (isFailing() !== wasFailing && !isHolding) hold(tapped);
    wasFailing = isFailing();
  });
}
