import { findGonePhotos, getListingToEdit, useClient } from '@chophien/api';
import { LIFECYCLE_FAILURE_CODE, POSTING_FAILURE_CODE } from '@chophien/domain';
import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import { v4 as uuid } from 'uuid';
import type { PostingActor } from './createPosting';

/** Tells the wizard what has changed around it: on the server, in other tabs, or on the network. */
export function useRecovery(actor: PostingActor) {
  const client = useClient();
  const failure = useSelector(actor, ({ context }) => context.failure);

  // Neither look-up needs a retry: sending the listing again meets the same refusal.
  const checkPhotos = useEffectEvent(async () => {
    const photo_ids = actor.getSnapshot().context.photos.flatMap(({ photo }) => photo?.id ?? []);
    if (photo_ids.length === 0) return;
    const gone = await client.load(findGonePhotos, { photo_ids }).catch(() => null);
    if (gone) actor.send({ type: 'photo.gone', ids: gone.photo_ids });
  });

  const loadRival = useEffectEvent(async () => {
    const id = actor.getSnapshot().context.saved?.id;
    const saved = id && (await client.load(getListingToEdit, { id }).catch(() => null));
    if (saved) actor.send({ type: 'savedLoaded', saved });
  });

  useEffect(() => {
    if (actor.getSnapshot().context.restored) void checkPhotos();
  }, [actor]);

  useEffect(() => {
    if (failure?.fields?.images) void checkPhotos();
    if (failure?.code === LIFECYCLE_FAILURE_CODE.editConflict) void loadRival();
    if (failure?.code === POSTING_FAILURE_CODE.alreadyPosted) {
      actor.send({ type: 'renew', requestId: uuid() });
    }
  }, [failure, actor]);

  useEffect(() => {
    function retryPhotos() {
      for (const { key } of actor.getSnapshot().context.photos) {
        actor.send({ type: 'photo.retry', key });
      }
    }
    window.addEventListener('online', retryPhotos);
    return () => window.removeEventListener('online', retryPhotos);
  }, [actor]);
}
