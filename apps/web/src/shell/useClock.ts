import { useEffect, useState } from 'react';

/** The time, which starts at `start` and is brought up to date every `tickMs`. */
export function useClock(start: number, tickMs: number): number {
  const [now, setNow] = useState(start);

  useEffect(() => {
    // Counting from the given start keeps a phone's wrong clock out of it.
    const offset = start - Date.now();
    const timer = setInterval(() => setNow(Date.now() + offset), tickMs);
    return () => clearInterval(timer);
  }, [start, tickMs]);

  return now;
}
