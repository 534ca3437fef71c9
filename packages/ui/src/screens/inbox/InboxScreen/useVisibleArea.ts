import { useEffect, useRef } from 'react';

/**
 * Tells an element's styles which part of the window the keyboard leaves visible. Phones lay the
 * keyboard over the page without changing `dvh`, which would bury anything pinned to the bottom.
 */
export function useVisibleArea() {
  const element = useRef<HTMLElement>(null);

  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;

    const measure = () => {
      // Zooming shrinks the visible area too, and must not squeeze the page.
      const isZoomed = viewport.scale > 1;
      const style = element.current?.style;
      style?.setProperty('--visible-top', isZoomed ? null : `${viewport.offsetTop}px`);
      style?.setProperty('--visible-height', isZoomed ? null : `${viewport.height}px`);
    };
    const listening = new AbortController();
    viewport.addEventListener('resize', measure, { signal: listening.signal });
    viewport.addEventListener('scroll', measure, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return element;
}
