import {
  getMyListingCounts,
  getMyListingFilters,
  getMyListings,
  useCall,
  useRefresh,
} from '@chophien/api';
import { decodeMyListingsQuery, FAILURE_CODE, myListingsUrl, pageWindow } from '@chophien/domain';
import { FormerMemberScreen, MyListingsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useMembers } from '../agent/useMembers';
import { usePageMeta } from '../shell/usePageMeta';
import { useOwnerActions } from './useOwnerActions';
import { usePushNow } from './usePushNow';

export function Component() {
  usePageMeta({ title: 'Tin đăng của tôi' });
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [pairs] = useSearchParams();

  const query = decodeMyListingsQuery(pairs);
  const seller = { user_id: query.user_id };
  const narrowing = { ...seller, website: query.website, q: query.q.trim() || undefined };
  const page = { ...narrowing, state: query.state, ...pageWindow(query.page) };

  const { act, busyIds, refusals, forgetRefusals } = useOwnerActions(() =>
    Promise.all([
      refresh(getMyListings, page),
      refresh(getMyListingCounts, narrowing),
      refresh(getMyListingFilters, seller),
    ]),
  );

  const listings = useCall(getMyListings, page);
  const counts = useCall(getMyListingCounts, narrowing);
  const filters = useCall(getMyListingFilters, seller);
  const members = useMembers();
  const push = usePushNow();

  const isRefused = listings.status === 'error' && listings.failure.code === FAILURE_CODE.forbidden;
  if (query.user_id && isRefused) return <FormerMemberScreen />;

  return (
    <MyListingsScreen
      query={query}
      {...{ members, listings, counts, filters }}
      onQueryChange={(next) => {
        forgetRefusals();
        void navigate(myListingsUrl(next), { replace: true });
      }}
      busyIds={busyIds}
      refusals={refusals}
      onAct={act}
      onPush={push}
    />
  );
}
