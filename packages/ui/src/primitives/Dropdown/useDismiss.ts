import { type RefObject, useEffect } from 'react';

/** Closes a `<details>` on Escape, on following a link in it, and on turning to anything else. */
export function useDismiss(ref: RefObject<HTMLDetailsElement | null>) {
  useEffect(() => {
    const details = ref.current;
    if (!details) return;

    const close = () => {
      if (!details.open) return;
      if (details.contains(document.activeElement)) details.querySelector('summary')?.focus();
      details.open = false;
    };
    const closeFromOutside = ({ target }: Event) => {
      if (target instanceof Node && !details.contains(target)) close();
    };
    const closeFromLink = ({ target }: Event) => {
      if (target instanceof Element && target.closest('a')) close();
    };

    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && close(), options);
    document.addEventListener('pointerdown', closeFromOutside, options);
    document.addEventListener('keyup', closeFromOutside, options);
    details.addEventListener('click', closeFromLink, options);
    window.addEventListener('popstate', close, options);
    return () => listening.abort();
  }, [ref]);
}
