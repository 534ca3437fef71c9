import { pushUpNow, useAction } from '@chophien/api';
import { buyPushUpsUrl, formatNumber, type MyListing, PUSH_UP_REFUSAL } from '@chophien/domain';
import { useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { useRequestIds } from '../runtime/useRequestIds';

/** Spends a push-up, or leads to buying some when there is none. */
export function usePushNow() {
  const { run } = useAction(pushUpNow);
  const { toasts } = useRuntime();
  const navigate = useNavigate();
  const requestIds = useRequestIds();

  return async (listing: MyListing) => {
    const { data, failure } = await run({ id: listing.id, request_id: requestIds.of(listing.id) });
    if (data) {
      requestIds.settle(listing.id);
      const left = formatNumber(data.push_ups_left);
      toasts.show({ tone: 'positive', message: `Đã đẩy tin lên đầu. Bạn còn ${left} lượt.` });
    } else if (failure?.code === PUSH_UP_REFUSAL.noneLeft) {
      toasts.show({ tone: 'info', message: failure.message });
      void navigate(buyPushUpsUrl(listing));
    } else if (failure) {
      toasts.show({ tone: 'critical', message: failure.message });
    }
  };
}
