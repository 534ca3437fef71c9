import { favoriteIds } from '@chophien/domain';
import { shallowEqual, useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { useRuntime } from '../runtime/runtime';

/** The saved listings and the way to change them, as screens take them. */
export function useFavorites() {
  const { actor } = useRuntime().favorites;
  // Every card of a page is rendered again when this changes.
  const ids = useSelector(actor, ({ context }) => favoriteIds(context), shallowEqual);
  return useMemo(
    () => ({
      ids: new Set(ids),
      onToggle: (id: number) => actor.send({ type: 'toggle', id }),
    }),
    [actor, ids],
  );
}
