import { favoriteIds } from '@chophien/domain';
import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { useRuntime } from '../runtime/runtime';

/** The saved listings and the way to change them, as screens take them. */
export function useFavorites() {
  const { actor } = useRuntime().favorites;
  const context = useSelector(actor, (snapshot) => snapshot.context);
  return useMemo(
    () => ({
      ids: new Set(favoriteIds(context)),
      onToggle: (id: number) => actor.send({ type: 'toggle', id }),
    }),
    [actor, context],
  );
}
