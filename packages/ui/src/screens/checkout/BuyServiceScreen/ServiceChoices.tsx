import {
  type BasketItem,
  chooseService,
  chosenQuantity,
  type ListingServices,
  type ServiceTerms,
  servicesWith,
} from '@chophien/domain';
import { ListingCard } from '../../../components/ListingCard/ListingCard';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { ServiceOption } from './ServiceOption';
import { VipDays, type VipDaysSpending } from './VipDays';

export interface ServiceChoicesProps {
  /** The terms of push-ups, which are sold beside the listing's services. */
  pushUps?: ServiceTerms;
  /** What is chosen. */
  items: readonly BasketItem[];
  /** Called with the whole new choice. */
  onItemsChange: (items: BasketItem[]) => void;
  /** Spending a plan's VIP days, which is offered to those who hold some. */
  vipDays: VipDaysSpending;
}

export function ServiceChoices(props: ServiceChoicesProps & { offer: ListingServices }) {
  const { offer, pushUps, items, onItemsChange, vipDays } = props;
  const { listing, allowances, required_service_id: requiredId } = offer;
  const isRequired = ({ id }: ServiceTerms) => id === requiredId;
  const services = [
    ...offer.services.filter(isRequired),
    ...offer.services.filter((service) => !isRequired(service)),
    ...(pushUps ? [pushUps] : []),
  ];

  return (
    <Stack gap={4}>
      <Stack as="section" gap={2}>
        <Heading level={2}>Tin của bạn sẽ trông như sau</Heading>
        <ListingCard
          listing={{ ...listing, services: servicesWith(listing.services, items) }}
          priority
        />
      </Stack>
      {allowances.vip_day > 0 && requiredId === null && (
        <VipDays {...vipDays} held={allowances.vip_day} serviceId={offer.vip_day_service_id} />
      )}
      <Stack as="section" gap={2}>
        <Heading level={2}>Chọn dịch vụ</Heading>
        <Stack as="ul" gap={2}>
          {services.map((service) => (
            <ServiceOption
              key={service.id}
              service={service}
              required={isRequired(service)}
              quantity={chosenQuantity(items, service.id)}
              onChange={(quantity) =>
                onItemsChange(chooseService(items, { serviceId: service.id, quantity, requiredId }))
              }
            />
          ))}
        </Stack>
      </Stack>
    </Stack>
  );
}
