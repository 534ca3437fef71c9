import { Columns } from '../../../primitives/Columns/Columns';
import { Stack } from '../../../primitives/Stack/Stack';
import { FreeServicesCard, type FreeServicesCardProps } from './FreeServicesCard';
import { PushUpCard, type PushUpCardProps } from './PushUpCard';
import { ServicesCard, type ServicesCardProps } from './ServicesCard';

export interface PromotionCardsProps {
  /** The services that run on the listing, and those that did. */
  services: ServicesCardProps;
  /** Pushing it up now or on a schedule, and the history of that. */
  pushUps: PushUpCardProps;
  /** What can be claimed for nothing. */
  free: FreeServicesCardProps;
}

/** All that promotes one listing, for its owner's page. */
export function PromotionCards({ services, pushUps, free }: PromotionCardsProps) {
  return (
    <Columns layout="halves" gap={4}>
      <Stack gap={4}>
        <ServicesCard {...services} />
        <FreeServicesCard {...free} />
      </Stack>
      <PushUpCard {...pushUps} />
    </Columns>
  );
}
