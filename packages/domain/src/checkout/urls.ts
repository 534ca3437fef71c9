import { myListingBuyUrl } from '../myListing/addresses';
import { PATH } from '../site/constants';

export const CHECKOUT_PARAMETER = {
  /** Added by a provider's return. */
  deposit: 'deposit',
  /** Opens the page that sells services with a pack of push-ups chosen. */
  pushUps: 'push',
  /** Opens the page of plans with that plan's checkout. */
  plan: 'plan',
} as const;

export function buyPushUpsUrl(listing: { id: number; category_id: number }): string {
  return `${myListingBuyUrl(listing)}?${CHECKOUT_PARAMETER.pushUps}=1`;
}

export function buyPlanUrl(planId: number): string {
  return `${PATH.plans}?${CHECKOUT_PARAMETER.plan}=${planId}`;
}
