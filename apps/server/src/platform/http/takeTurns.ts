/**
 * Runs one piece of work at a time for each key. Those who ask meanwhile share the next run, which
 * begins after they asked, so unlike a cache it never answers with anything old.
 */
export function takingTurns<Result>() {
  const lines = new Map<string, { running: Promise<Result>; next?: Promise<Result> }>();

  function begin(key: string, work: () => Promise<Result>): Promise<Result> {
    const running = work().finally(() => {
      if (!lines.get(key)?.next) lines.delete(key);
    });
    lines.set(key, { running });
    return running;
  }

  return (key: string, work: () => Promise<Result>): Promise<Result> => {
    const line = lines.get(key);
    if (!line) return begin(key, work);
    const follow = () => begin(key, work);
    line.next ??= line.running.then(follow, follow);
    return line.next;
  };
}
