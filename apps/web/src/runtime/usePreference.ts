import { useSyncExternalStore } from 'react';
import { useRuntime } from './runtime';

/** A choice kept in local storage. The first of `choices` is the default, which the server renders. */
export function usePreference<Choice extends string>(
  key: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const { storage } = useRuntime();
  const stored = useSyncExternalStore(
    storage.subscribe,
    () => storage.readText(key),
    () => null,
  );
  return [
    choices.find((choice) => choice === stored) ?? choices[0],
    (choice) => storage.writeText(key, choice),
  ];
}
