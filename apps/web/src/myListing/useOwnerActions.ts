import {
  type ApiClient,
  actOnListings,
  deleteListing,
  hideListing,
  refreshListing,
  showListing,
  undeleteListing,
  useClient,
} from '@chophien/api';
import {
  type ListingOutcome,
  type MyListing,
  type OwnerAction,
  toFailure,
  undoOfOwnerAction,
} from '@chophien/domain';
import { useLayoutEffect, useRef, useState } from 'react';
import { useRuntime } from '../runtime/runtime';
import { describeOutcomes, describeRefusal } from './describeOutcomes';

const ON_ONE: Record<OwnerAction, (client: ApiClient, id: number) => Promise<MyListing>> = {
  refresh: (client, id) => client.load(refreshListing, { id }),
  show: (client, id) => client.load(showListing, { id }),
  hide: (client, id) => client.load(hideListing, { id }),
  mark_sold: (client, id) => client.load(hideListing, { id, sold: true }),
  delete: (client, id) => client.load(deleteListing, { id }),
  undelete: (client, id) => client.load(undeleteListing, { id }),
};

async function send(client: ApiClient, action: OwnerAction, ids: number[]) {
  const [id, ...others] = ids;
  if (id !== undefined && others.length === 0) {
    return [{ listing: await ON_ONE[action](client, id), failure: null }];
  }
  return (await client.load(actOnListings, { ids, action })).items;
}

/** Acts on one listing or many, says how it went, and offers to undo what can be undone. */
export function useOwnerActions(reload: () => Promise<unknown>) {
  const client = useClient();
  const { toasts } = useRuntime();
  const [busyIds, setBusyIds] = useState<number[]>([]);
  const [refusals, setRefusals] = useState<ListingOutcome[]>([]);

  // An undo may come after the seller has moved to another tab, which is then the one to reload.
  const latestReload = useRef(reload);
  useLayoutEffect(() => {
    latestReload.current = reload;
  });

  function report(action: OwnerAction, before: MyListing[], outcomes: ListingOutcome[]) {
    const done = outcomes.filter(({ failure }) => !failure).map(({ listing }) => listing);
    const undos = before
      .filter(({ id }) => done.some((listing) => listing.id === id))
      .map(({ status }) => undoOfOwnerAction(action, status));
    const undo = undos.includes(null) ? null : undos[0];

    toasts.show({
      ...describeOutcomes(action, outcomes),
      action: undo ? { label: 'Hoàn tác', onPress: () => void act(undo, done) } : undefined,
    });
    setRefusals(outcomes.filter(({ failure }) => failure));
  }

  async function act(action: OwnerAction, listings: MyListing[]) {
    const ids = listings.map(({ id }) => id);
    setBusyIds((busy) => [...busy, ...ids]);
    try {
      report(action, listings, await send(client, action, ids));
    } catch (error) {
      toasts.show(describeRefusal(toFailure(error), listings));
    }
    // After a refusal too: it usually means that the page is out of date.
    await latestReload.current();
    setBusyIds((busy) => busy.filter((id) => !ids.includes(id)));
  }

  return { act, busyIds, refusals, forgetRefusals: () => setRefusals([]) };
}
