import { useEffect } from 'react';

const QUESTION = 'Bạn có thay đổi chưa lưu. Vẫn rời khỏi trang này?';

/** Once anything has been typed, asks before a link or a reload takes the page away. */
export function useLeaveGuard() {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let hasTyped = false;

    function guardLink(event: MouseEvent) {
      const leaves =
        event.target instanceof Element &&
        event.target.closest('a[href]:not([target], [href^="#"])');
      if (!hasTyped || !leaves || event.ctrlKey || event.metaKey || confirm(QUESTION)) return;
      event.preventDefault();
      event.stopPropagation();
    }

    window.addEventListener(
      'input',
      () => {
        hasTyped = true;
      },
      options,
    );
    window.addEventListener('click', guardLink, options);
    window.addEventListener('beforeunload', (event) => hasTyped && event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}
