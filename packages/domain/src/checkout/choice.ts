import { SERVICE, serviceFlag } from '../listing/service';
import type { BasketItem } from '../service/basket';
import type { ServiceTerms } from '../service/schemas';

const VIP_IDS: readonly number[] = [SERVICE.vip3, SERVICE.vip2, SERVICE.vip1, SERVICE.vipS];

const USUAL_QUANTITY = { day: 7, push_up: 5, plan: 1, candidate: 1 };

export const usualQuantityOf = ({ unit }: Pick<ServiceTerms, 'unit'>) => USUAL_QUANTITY[unit];

const serviceOf = (item: BasketItem) => ('service_id' in item ? item.service_id : SERVICE.plan);
const daysOf = (item: BasketItem) => ('days' in item ? item.days : 0);

/** How much of a service is chosen, or null. */
export function chosenQuantity(items: readonly BasketItem[], serviceId: number): number | null {
  const item = items.find((each) => serviceOf(each) === serviceId);
  if (!item || 'plan_id' in item || 'candidate_id' in item) return null;
  return 'days' in item ? item.days : item.count;
}

interface ServiceChoice {
  serviceId: number;
  /** Null drops the service. */
  quantity: number | null;
  /** The service without which the listing would not be shown. */
  requiredId: number | null;
}

/** One VIP tier replaces another, and a required service lasts as long as any other does. */
export function chooseService(
  items: readonly BasketItem[],
  { serviceId, quantity, requiredId }: ServiceChoice,
): BasketItem[] {
  const replaced = quantity !== null && VIP_IDS.includes(serviceId) ? VIP_IDS : [serviceId];
  const chosen = items.filter((item) => !replaced.includes(serviceOf(item)));
  if (quantity !== null) {
    chosen.push(
      serviceId === SERVICE.pushUp
        ? { service_id: serviceId, count: quantity }
        : { service_id: serviceId, days: quantity },
    );
  }

  const days = Math.max(0, ...chosen.map(daysOf));
  if (requiredId === null || days === 0) return chosen;
  return [
    { service_id: requiredId, days },
    ...chosen.filter((item) => serviceOf(item) !== requiredId),
  ];
}

/** A listing's `services` once these are bought. */
export function servicesWith(services: number, items: readonly BasketItem[]): number {
  return items.reduce((flags, item) => flags | serviceFlag(serviceOf(item)), services);
}
