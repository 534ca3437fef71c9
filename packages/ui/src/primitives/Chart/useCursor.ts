import { type KeyboardEvent, type PointerEvent, useState } from 'react';

const WEEK = 7;

/** Which of a chart's points is being read. It starts at the latest. */
export function useCursor(count: number) {
  const last = count - 1;
  const [wanted, setWanted] = useState(Number.POSITIVE_INFINITY);
  const index = Math.max(0, Math.min(wanted, last));

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setWanted(Math.floor(((clientX - left) / width) * count));
  }

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowDown: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index + 1,
      PageDown: index - WEEK,
      PageUp: index + WEEK,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    // Alt and an arrow is the browser's "back".
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setWanted(target);
  }

  return { index, handlers: { onPointerDown: point, onPointerMove: point, onKeyDown } };
}
