import { useEffect, useState } from 'react';

const PAUSE_MS = 150;

/** A value once it has stopped changing for a moment, so that typing does not send a call per key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
