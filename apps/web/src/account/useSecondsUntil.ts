import { SECOND_MS } from '@chophien/domain';
import { useEffect, useState } from 'react';
import { useRuntime } from '../runtime/runtime';

export function useSecondsUntil(deadline: number): number {
  const { host } = useRuntime();
  const [, setTicks] = useState(0);
  const seconds = Math.max(0, Math.ceil((deadline - host.now()) / SECOND_MS));
  const isCounting = seconds > 0;

  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), SECOND_MS);
    return () => clearInterval(timer);
  }, [isCounting]);

  return seconds;
}
