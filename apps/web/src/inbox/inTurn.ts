/**
 * Never runs `work` twice at once. Calls that come meanwhile share one further run, so a burst of
 * events costs two requests, and no late answer overwrites a newer one. `work` must not reject.
 */
export function inTurn(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isWaiting = false;

  return () => {
    if (!isWaiting) {
      isWaiting = true;
      last = last.then(() => {
        isWaiting = false;
        return work();
      });
    }
    return last;
  };
}
