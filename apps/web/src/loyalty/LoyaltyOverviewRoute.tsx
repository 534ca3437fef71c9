import { getLoyalty, useCall } from '@chophien/api';
import { LoyaltyOverviewScreen } from '@chophien/ui';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Hạng và điểm thưởng' });
  return <LoyaltyOverviewScreen standing={useCall(getLoyalty, {})} />;
}
