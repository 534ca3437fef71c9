import { getFavorites, getListingsByIds, useCall } from '@chophien/api';
import { decodePage, pageWindow } from '@chophien/domain';
import { FavoritesScreen } from '@chophien/ui';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useRescue } from '../offline/useRescue';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useFavorites } from './useFavorites';

/** Who owns the list. An account's is complete only once the guest's has been merged into it. */
function useOwner() {
  return useSelector(useRuntime().favorites.actor, (snapshot) => {
    if (snapshot.matches('guest')) return 'guest';
    const isSynced =
      snapshot.matches({ account: 'idle' }) || snapshot.matches({ account: 'saving' });
    return isSynced ? 'account' : 'unknown';
  });
}

/** Why an account's list is not complete yet, as a screen takes it. */
function useSyncError() {
  const { actor } = useRuntime().favorites;
  const failure = useSelector(actor, (snapshot) =>
    snapshot.matches({ account: 'unreachable' }) ? snapshot.context.failure : null,
  );
  const retry = () => actor.send({ type: 'retry' });
  return failure && ({ status: 'error', failure, retry } as const);
}

function Favorites({ owner, page }: { owner: ReturnType<typeof useOwner>; page: number }) {
  const favorites = useFavorites();
  const syncError = useSyncError();
  // A listing that is unsaved here keeps its card, so that a slip can be undone.
  const [ids] = useState(() => [...favorites.ids].reverse());
  const ofGuest = useCall(
    getListingsByIds,
    owner === 'guest' ? { ids, ...pageWindow(page) } : null,
  );
  const ofAccount = useCall(getFavorites, owner === 'account' ? pageWindow(page) : null);
  const listings = syncError ?? (owner === 'guest' ? ofGuest : ofAccount);
  useRescue(listings.status === 'error' && 'data');

  return (
    <FavoritesScreen
      listings={listings}
      page={page}
      favorites={favorites}
      guest={owner === 'guest'}
      loginHref={useLoginUrl()}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Tin đã lưu' });
  const { actor } = useRuntime().favorites;
  // The hearts must agree with the list that this page is about to load.
  useLayoutEffect(() => actor.send({ type: 'refresh' }), [actor]);
  const owner = useOwner();
  const [query] = useSearchParams();
  return <Favorites key={owner} owner={owner} page={decodePage(query)} />;
}
