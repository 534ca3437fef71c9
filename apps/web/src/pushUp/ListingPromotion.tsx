import {
  claimFreeService,
  getFreeServices,
  getListingServices,
  getPushStatus,
  getServiceHistory,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { buyPushUpsUrl, dataOf, myListingBuyUrl, type Reward } from '@chophien/domain';
import { PromotionCards } from '@chophien/ui';
import { useRuntime } from '../runtime/runtime';
import { useCardPages } from './useCardPages';
import { usePushUps } from './usePushUps';

interface ListingPromotionProps {
  listingId: number;
  /** Called after a push-up or a claim, either of which changes the listing. */
  onChange?: () => void;
}

export function ListingPromotion({ listingId: id, onChange }: ListingPromotionProps) {
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const pages = useCardPages();
  const periods = useCall(getServiceHistory, { id, ...pages.window });
  const offers = useCall(getFreeServices, { classified_id: id });
  const onSale = dataOf(useCall(getListingServices, { id }));
  const pushUps = usePushUps(id, onChange);
  const claim = useAction(claimFreeService);
  const buyable = onSale && !onSale.unavailable_reason ? onSale.listing : undefined;

  async function onClaim(reward: Reward | null) {
    const { data } = await claim.run(
      reward
        ? { kind: 'reward', classified_id: id, reward_id: reward.id }
        : { kind: 'monthly_push_ups' },
    );
    if (data) {
      toasts.show({ tone: 'positive', message: 'Bạn đã nhận quà.' });
      onChange?.();
    }
    await Promise.all([
      refresh(getFreeServices, { classified_id: id }),
      refresh(getServiceHistory, { id, ...pages.window }),
      refresh(getPushStatus, { id }),
    ]);
  }

  return (
    <PromotionCards
      services={{
        periods,
        ...pages.turning(periods),
        buyHref: buyable && myListingBuyUrl(buyable),
      }}
      pushUps={{ ...pushUps, buyHref: buyable && buyPushUpsUrl(buyable) }}
      free={{ offers, failure: claim.failure, onClaim }}
    />
  );
}
