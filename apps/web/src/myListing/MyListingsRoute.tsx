import {
  getMyListingCounts,
  getMyListingFilters,
  getMyListings,
  useCall,
  useRefresh,
} from '@chophien/api';
import { decodeMyListingsQuery, myListingsUrl, pageWindow } from '@chophien/domain';
import { MyListingsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useOwnerActions } from './useOwnerActions';
import { usePushNow } from './usePushNow';

export function Component() {
  usePageMeta({ title: 'Tin đăng của tôi' });
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [pairs] = useSearchParams();

  const query = decodeMyListingsQuery(pairs);
  const narrowing = { website: query.website, q: query.q.trim() || undefined };
  const page = { ...narrowing, state: query.state, ...pageWindow(query.page) };

  const { act, busyIds, refusals, forgetRefusals } = useOwnerActions(() =>
    Promise.all([
      refresh(getMyListings, page),
      refresh(getMyListingCounts, narrowing),
      refresh(getMyListingFilters, {}),
    ]),
  );

  return (
    <MyListingsScreen
      query={query}
      onQueryChange={(next) => {
        forgetRefusals();
        void navigate(myListingsUrl(next), { replace: true });
      }}
      listings={useCall(getMyListings, page)}
      counts={useCall(getMyListingCounts, narrowing)}
      filters={useCall(getMyListingFilters, {})}
      busyIds={busyIds}
      refusals={refusals}
      onAct={act}
      onPush={usePushNow()}
    />
  );
}
