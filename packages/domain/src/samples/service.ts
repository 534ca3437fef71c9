import { chosenQuantity } from '../checkout/choice';
import type { ListingSummary } from '../listing/schemas';
import { SERVICE } from '../listing/service';
import { DEFAULT_PLANS } from '../plan/defaults';
import type { BasketItem } from '../service/basket';
import { DEFAULT_SERVICES, serviceIdsFor, serviceName, vipDayServiceFor } from '../service/catalog';
import { priceLines, sumFigures } from '../service/pricing';
import type { Allowances, ListingServices, Quote, ServicePeriod } from '../service/schemas';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';
import { sampleListing } from './townHouse';

const VAT_PERCENT = 8;

export const SAMPLE_ALLOWANCES: Allowances = { push_up: 12, extra_listing: 5, vip_day: 3 };

function lineOf(item: BasketItem) {
  if ('plan_id' in item) {
    const plan = DEFAULT_PLANS.find(({ id }) => id === item.plan_id);
    if (!plan) return [];
    const line = { service_id: SERVICE.plan, plan_id: plan.id, name: plan.name, quantity: 1 };
    return { ...line, unit: 'plan' as const, unit_price: plan.price };
  }
  const service = DEFAULT_SERVICES.find(({ id }) => id === item.service_id);
  if (!service) return [];
  const { id: service_id, name, unit, price: unit_price } = service;
  const quantity = chosenQuantity([item], service_id) ?? 1;
  return { service_id, plan_id: null, name, unit, unit_price, quantity };
}

export interface SampleQuoteOptions {
  items?: BasketItem[];
  rankPercent?: number;
  coupon?: { code: string; discount: number };
  balances?: Quote['balances'];
}

/** Priced by the real rule, at the default prices. */
export function sampleQuote({
  items = [{ service_id: SERVICE.vip2, days: 7 }],
  rankPercent = 4,
  coupon,
  balances = { main: 1_250_000, promotional: 50_000 },
}: SampleQuoteOptions = {}): Quote {
  const unpriced = items.flatMap<Exclude<ReturnType<typeof lineOf>, never[]>>(lineOf);
  const lines = priceLines(unpriced, { rankPercent, vatPercent: VAT_PERCENT, coupon });
  const figures = sumFigures(lines);
  const promotional = Math.min(balances.promotional, figures.total);
  const main = Math.min(balances.main, figures.total - promotional);
  return {
    lines,
    ...figures,
    rank_percent: rankPercent,
    coupon_code: coupon?.code ?? null,
    balances,
    payment: { main, promotional },
    shortfall: figures.total - promotional - main,
  };
}

export function sampleListingServices(
  listing: ListingSummary = sampleListing({ services: 0 }),
): ListingServices {
  const ids = serviceIdsFor(listing.category_id);
  return {
    listing,
    services: DEFAULT_SERVICES.filter(({ id }) => ids.includes(id)).map((service) => ({
      ...service,
      ends_at: null,
    })),
    required_service_id: null,
    unavailable_reason: null,
    vip_day_service_id: vipDayServiceFor(listing.category_id),
    allowances: SAMPLE_ALLOWANCES,
  };
}

/** Newest first. */
export function sampleServicePeriods(): ServicePeriod[] {
  const at = (days: number) => new Date(SAMPLE_NOW + days * DAY_MS).toISOString();
  const period = (id: number, service_id: number, start: number, days: number) => ({
    id,
    service_id,
    name: serviceName(service_id),
    days,
    starts_at: at(start),
    ends_at: at(start + days),
  });
  return [
    { ...period(3, SERVICE.vip2, 5, 3), status: 'waiting', source: 'plan', invoice_id: null },
    { ...period(2, SERVICE.vip2, -2, 7), status: 'running', source: 'purchase', invoice_id: 1042 },
    { ...period(1, SERVICE.vip3, -12, 3), status: 'ended', source: 'purchase', invoice_id: 1031 },
  ];
}
