import { pushUpNow, useAction } from '@chophien/api';
import { formatNumber, type MyListing, myListingBuyUrl, PUSH_UP_REFUSAL } from '@chophien/domain';
import { useNavigate } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';

/** Spends a push-up, or leads to buying some when there is none. */
export function usePushNow() {
  const { run } = useAction(pushUpNow);
  const { toasts } = useRuntime();
  const navigate = useNavigate();

  return async (listing: MyListing) => {
    const { data, failure } = await run({ id: listing.id, request_id: uuid() });
    if (data) {
      const left = formatNumber(data.push_ups_left);
      toasts.show({ tone: 'positive', message: `Đã đẩy tin lên đầu. Bạn còn ${left} lượt.` });
    } else if (failure?.code === PUSH_UP_REFUSAL.noneLeft) {
      toasts.show({ tone: 'info', message: failure.message });
      void navigate(`${myListingBuyUrl(listing)}?push=1`);
    } else if (failure) {
      toasts.show({ tone: 'critical', message: failure.message });
    }
  };
}
