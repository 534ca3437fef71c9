import { useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/** What a browser does on loading a page: start at the top, or where it was left when going back. */
export function useArrival() {
  const { key, pathname } = useLocation();
  const type = useNavigationType();
  const shown = useRef({ key, pathname });
  const positions = useRef(new Map<string, number>());

  useEffect(() => {
    const listening = new AbortController();
    const on = (name: string, listener: () => void) =>
      window.addEventListener(name, listener, { signal: listening.signal, capture: true });
    const remember = () => positions.current.set(shown.current.key, scrollY);
    const restoreBy = (who: ScrollRestoration) => () => {
      history.scrollRestoration = who;
    };

    // Browsers restore a position before the page has been rendered, except across a reload.
    on('click', restoreBy('manual'));
    on('submit', restoreBy('manual'));
    on('pagehide', restoreBy('auto'));
    on('click', remember);
    on('scroll', remember);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const previous = shown.current;
    if (previous.key === key) return;
    shown.current = { key, pathname };
    const isNewPage = previous.pathname !== pathname;

    if (type === 'POP') scrollTo(0, positions.current.get(key) ?? 0);
    else if (type === 'PUSH' || isNewPage) scrollTo(0, 0);
    positions.current.set(key, scrollY);

    // A screen reader would otherwise stay on the link that was followed.
    const main = document.querySelector('main');
    if (isNewPage && !main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [key, pathname, type]);
}
