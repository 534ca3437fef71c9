import {
  exchangePoints,
  getAccount,
  getLoyaltyGifts,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { ExchangePointsScreen, type ExchangePointsScreenProps } from '@chophien/ui';
import { useState } from 'react';
import { useRequestIds } from '../runtime/useRequestIds';
import { usePageMeta } from '../shell/usePageMeta';

function useOffer(): ExchangePointsScreenProps['offer'] {
  const account = useCall(getAccount, {});
  const gifts = useCall(getLoyaltyGifts, {});
  if (account.status !== 'ready') return account;
  return mapRemote(gifts, ({ items }) => ({ points: account.data.points, gifts: items }));
}

export function Component() {
  usePageMeta({ title: 'Đổi điểm lấy quà' });
  const refresh = useRefresh();
  const action = useAction(exchangePoints);
  const [exchange, setExchange] = useState<ExchangePointsScreenProps['exchange']>();
  const requestIds = useRequestIds();

  async function confirm() {
    if (!exchange) return;
    const { gift } = exchange;
    const request_id = requestIds.of(gift.id);

    const { data, failure } = await action.run({ gift_id: gift.id, request_id });
    if (data) requestIds.settle(gift.id);
    setExchange({ gift, result: data, failure });
    await refresh(getAccount, {});
  }

  return (
    <ExchangePointsScreen
      offer={useOffer()}
      exchange={exchange && { ...exchange, busy: action.busy }}
      onChoose={(gift) => setExchange({ gift })}
      onConfirm={() => void confirm()}
      onClose={() => setExchange(undefined)}
    />
  );
}
