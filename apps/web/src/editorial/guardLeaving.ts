const QUESTION = 'Bạn có thay đổi chưa lưu. Vẫn rời khỏi trang này?';

/**
 * Once anything has been typed, asks before a link, a reload or Back takes the page away. Back
 * cannot be cancelled, so it is given a copy of this page's entry to leave from.
 */
export function guardLeaving(page: Window, signal: AbortSignal): void {
  const { history } = page;
  const options = { signal, capture: true };
  let hasTyped = false;

  const addCopy = () => history.pushState({ ...history.state, isCopy: true }, '');

  function noteTyping() {
    if (!hasTyped && !history.state?.isCopy) addCopy();
    hasTyped = true;
  }

  function guardLink(event: MouseEvent) {
    const leaves =
      event.target instanceof Element && event.target.closest('a[href]:not([target], [href^="#"])');
    if (!hasTyped || !leaves || event.ctrlKey || event.metaKey || page.confirm(QUESTION)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const { href } = page.location;
  function guardBack() {
    // A link within the page has another address, and the way back from it ends on the copy.
    if (!hasTyped || page.location.href !== href || history.state?.isCopy) return;
    if (!page.confirm(QUESTION)) return addCopy();
    hasTyped = false;
    history.back();
  }

  page.addEventListener('input', noteTyping, options);
  page.addEventListener('click', guardLink, options);
  page.addEventListener('popstate', guardBack, options);
  page.addEventListener('beforeunload', (event) => hasTyped && event.preventDefault(), options);
}
