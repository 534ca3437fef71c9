import {
  getListingHistory,
  getListingLeads,
  getMyListing,
  getMyListingDays,
  setLeadState,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  dataOf,
  type LeadState,
  MY_LISTING_CARD_PAGE,
  mapRemote,
  PATH,
  pageWindow,
  toFailure,
} from '@chophien/domain';
import { MyListingScreen } from '@chophien/ui';
import { Navigate } from 'react-router-dom';
import { ListingPromotion } from '../pushUp/ListingPromotion';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useDetailAddress } from './useDetailAddress';
import { useOwnerActions } from './useOwnerActions';

function Detail({ id }: { id: number }) {
  const { range, onRangeChange, leads, history } = useDetailAddress();
  const client = useClient();
  const refresh = useRefresh();
  const { toasts } = useRuntime();

  const leadsPage = { id, ...pageWindow(leads.page, MY_LISTING_CARD_PAGE) };
  const historyPage = { id, ...pageWindow(history.page, MY_LISTING_CARD_PAGE) };
  const listing = useCall(getMyListing, { id });
  const days = useCall(getMyListingDays, { ids: [id], days: range });
  const shown = dataOf(listing);

  const reload = () =>
    Promise.all([refresh(getMyListing, { id }), refresh(getListingHistory, historyPage)]);
  const { act, busyIds } = useOwnerActions(reload);

  async function followUp(user_id: number, state: LeadState) {
    try {
      await client.load(setLeadState, { classified_id: id, user_id, state });
    } catch (error) {
      toasts.show({ tone: 'critical', message: toFailure(error).message });
    }
    await refresh(getListingLeads, leadsPage);
  }

  return (
    <MyListingScreen
      listing={listing}
      busy={busyIds.length > 0}
      onAct={(action) => shown && act(action, [shown])}
      days={mapRemote(days, ({ items }) => items)}
      range={range}
      onRangeChange={onRangeChange}
      leads={{ ...leads, list: useCall(getListingLeads, leadsPage) }}
      onLeadStateChange={followUp}
      history={{ ...history, list: useCall(getListingHistory, historyPage) }}
      // What can be bought or pushed depends on the status, so it loads afresh with each.
      promotion={<ListingPromotion key={shown?.status} listingId={id} onChange={reload} />}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Quản lý tin' });
  const { id } = useDetailAddress();
  return id ? <Detail key={id} id={id} /> : <Navigate to={PATH.myListings} replace />;
}
