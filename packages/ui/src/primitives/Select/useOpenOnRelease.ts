import { type PointerEvent, useRef, useState } from 'react';

/**
 * React Aria opens a list when the mouse goes down, and picks what is under it when it comes up. A
 * sheet can cover its own button, so one click would pick an item. This opens it on release instead.
 */
export function useOpenOnRelease() {
  const [isOpen, setOpen] = useState(false);
  const release = useRef<Promise<void>>(undefined);

  function onPointerDownCapture({ pointerType, button }: PointerEvent) {
    if (pointerType !== 'mouse' || button !== 0) return;
    release.current = new Promise((resolve) => {
      function end() {
        release.current = undefined;
        resolve();
      }
      addEventListener('pointerup', end, { once: true, capture: true });
    });
  }

  function onOpenChange(opens: boolean) {
    if (opens && release.current) void release.current.then(() => setOpen(true));
    else setOpen(opens);
  }

  return { state: { isOpen, onOpenChange }, trigger: { onPointerDownCapture } };
}
