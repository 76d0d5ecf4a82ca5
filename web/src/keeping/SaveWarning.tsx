import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { saveBackup } from "./backupFile";
import { isFailing } from "./storage";

/** It floats at the top of the window whenever its own place is scrolled out of view. */
function Warning(): VNode {
  const place = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState<number>();
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { intersectionRatio, boundingClientRect } = entries.at(-1)!;
        setHeight(intersectionRatio < 0.9 ? boundingClientRect.height : undefined);
      },
      { threshold: 0.9 },
    );
    observer.observe(place.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="save-warning" ref={place} style={{ height: height && `${height}px` }}>
      <div class={height ? "floating" : undefined}>
        <p role="alert">Storage is full or switched off, so changes are not saved.</p>
        <button onClick={saveBackup}>Save a file</button>
      </div>
    </div>
  );
}

export function SaveWarning(): VNode | null {
  return isFailing() ? <Warning /> : null;
}
