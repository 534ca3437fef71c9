const SEEN_SHARE = 0.5;

/** Tells of each listing card, now on the page or added later, once half of it is in view. */
export function watchCards(onSeen: (id: number) => void): () => void {
  const inView = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        if (intersectionRatio >= SEEN_SHARE) onSeen(Number(target.getAttribute('data-listing-id')));
      }
    },
    { threshold: SEEN_SHARE },
  );

  function observeAll() {
    for (const card of document.querySelectorAll('[data-listing-id]')) inView.observe(card);
  }
  const changes = new MutationObserver(observeAll);
  changes.observe(document.body, { childList: true, subtree: true });
  observeAll();

  return () => {
    changes.disconnect();
    inView.disconnect();
  };
}
