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
import { useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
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
  // A request keeps its key until it is known to have worked, even if its dialog was closed.
  const requestIds = useRef(new Map<string, string>());

  async function confirm() {
    if (!exchange) return;
    const { gift } = exchange;
    const request_id = requestIds.current.get(gift.id) ?? uuid();
    requestIds.current.set(gift.id, request_id);

    const { data, failure } = await action.run({ gift_id: gift.id, request_id });
    if (data) requestIds.current.delete(gift.id);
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
