import { useEffect, useState } from 'react';

const DOUBLE_TAP_MS = 500;

/** Whether a tap on a touch screen could still be the second half of the one that opened the step. */
export function useIsJustOpened(): boolean {
  const [justOpened, setJustOpened] = useState(
    () => globalThis.matchMedia?.('(pointer: coarse)').matches ?? false,
  );
  useEffect(() => {
    const timer = setTimeout(() => setJustOpened(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return justOpened;
}
