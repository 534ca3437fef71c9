import {
  DEFAULT_SERVICES,
  DEFAULT_VAT_RATES,
  SERVICE,
  SERVICE_QUESTIONS,
  serviceIdsFor,
} from '@chophien/domain';
import {
  SAMPLE_ALLOWANCES,
  sampleInvoice,
  sampleListing,
  sampleListingServices,
  sampleQuote,
  sampleServicePeriods,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const couponOf = (code?: string) => (code ? { code, discount: 20_000 } : undefined);

export const serviceExamples = {
  getServiceDescriptions: () => list([...DEFAULT_SERVICES]),
  getServiceQuestions: () => list(SERVICE_QUESTIONS),
  getServiceTerms: ({ id }) => DEFAULT_SERVICES.find((service) => service.id === id),
  getCategoryServices: ({ id }) =>
    list(DEFAULT_SERVICES.filter((service) => serviceIdsFor(id).includes(service.id))),
  getServiceFilters: () =>
    list(DEFAULT_SERVICES.flatMap(({ id, name, unit }) => (unit === 'day' ? { id, name } : []))),
  getListingServices: ({ id }) => sampleListingServices(sampleListing({ id, services: 0 })),
  getServiceHistory: () => list(sampleServicePeriods()),
  quoteBasket: ({ items, coupon_code }) => sampleQuote({ items, coupon: couponOf(coupon_code) }),
  buyBasket: ({ items, coupon_code }) => sampleInvoice({ items, coupon: couponOf(coupon_code) }),
  buyPushUps: ({ count, coupon_code }) =>
    sampleInvoice({
      items: [{ service_id: SERVICE.pushUp, count }],
      coupon: couponOf(coupon_code),
    }),
  getAllowances: () => SAMPLE_ALLOWANCES,
  spendVipDays: () => sampleServicePeriods().find(({ source }) => source === 'plan'),
  setServicePrice({ id, price }) {
    const terms = DEFAULT_SERVICES.find((service) => service.id === id);
    return terms && { ...terms, price };
  },
  getVatRates: () => list([...DEFAULT_VAT_RATES]),
  setVatRate: () => ({}),
  removeVatRate: () => ({}),
} satisfies Partial<Examples>;

const items = [{ service_id: SERVICE.vip3, days: 1 }];

export const serviceInputs: ExampleInputs = {
  getServiceTerms: { id: SERVICE.vip3 },
  setServicePrice: { id: SERVICE.vip3, price: 10_000 },
  setVatRate: { starts_on: '2030-01-01', percent: 10 },
  removeVatRate: { starts_on: '2030-01-01' },
  quoteBasket: { items },
  buyBasket: { items, request_id: '6f1d2c3a-7b4e-4c59-8a10-2d3e4f5a6b01', expected_total: 10_000 },
  buyPushUps: {
    count: 2,
    request_id: '6f1d2c3a-7b4e-4c59-8a10-2d3e4f5a6b02',
    expected_total: 10_000,
  },
  spendVipDays: { days: 1, request_id: '6f1d2c3a-7b4e-4c59-8a10-2d3e4f5a6b03' },
};
