import { type PointerEvent, useState } from 'react';

interface Drag {
  key: string;
  from: { x: number; y: number };
  offset: { x: number; y: number };
  overKey?: string;
}

/** Dragging by pointer events, since native drag and drop needs a long press on a phone. */
export function usePointerReorder(onDrop: (key: string, overKey: string) => void) {
  const [drag, setDrag] = useState<Drag>();

  function start(key: string, event: PointerEvent<HTMLElement>) {
    if (event.button !== 0) return;
    // A finger on the picture itself is scrolling the page.
    if (event.pointerType === 'touch' && event.currentTarget instanceof HTMLImageElement) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ key, from: { x: event.pageX, y: event.pageY }, offset: { x: 0, y: 0 } });
  }

  function follow(event: PointerEvent) {
    if (!drag) return;
    const overKey = document
      .elementsFromPoint(event.clientX, event.clientY)
      .map((element) => element.getAttribute('data-photo'))
      .find((key) => key !== null && key !== drag.key);
    const offset = { x: event.pageX - drag.from.x, y: event.pageY - drag.from.y };
    setDrag({ ...drag, offset, overKey: overKey ?? undefined });
  }

  function drop() {
    if (drag?.overKey) onDrop(drag.key, drag.overKey);
    setDrag(undefined);
  }

  return {
    drag,
    start,
    listProps: {
      onPointerMove: follow,
      onPointerUp: drop,
      onPointerCancel: () => setDrag(undefined),
    },
  };
}
