import { DEFAULT_SERVICES, findCategory, SERVICE, SERVICE_QUESTIONS } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { limitCouponGuesses } from '../coupon';
import { loadInvoice } from '../invoice';
import { allowancesOf, periodsOf } from '../promotion';
import { buy } from './buy';
import { offerFor, presentPeriods } from './offer';
import { readListing } from './parties';
import { pay } from './pay';
import { findService, listServices, servicesOfRoot, setPrice } from './prices';
import { quote } from './quote';
import { refund } from './refund';
import { dropVatRate, listVatRates, saveVatRate } from './vat';
import { spendVipDays } from './vipDays';

export const serviceHandlers = {
  getServiceDescriptions: async (_, context) => wholeList(await listServices(context)),

  getServiceQuestions: () => wholeList(SERVICE_QUESTIONS),

  getServiceTerms: async ({ id }, context) => found(await findService(context, id)),

  async getCategoryServices({ id }, context) {
    const { root } = found(findCategory(CATEGORY_TREE, id));
    return wholeList(await servicesOfRoot(context, root.id));
  },

  getServiceFilters: () => wholeList(DEFAULT_SERVICES.filter(({ unit }) => unit === 'day')),

  getListingServices: ({ id }, context) => offerFor(context, context.user.id, id),

  async getServiceHistory({ id, limit, offset }, context) {
    const periods = await periodsOf(context, id);
    const page = periods.slice(offset, offset + limit);
    return { items: await presentPeriods(context, context.user.id, page), total: periods.length };
  },

  async quoteBasket(basket, context) {
    await limitCouponGuesses(context, context.user.id, basket.coupon_code);
    const listing = basket.classified_id ? await readListing(context, basket.classified_id) : null;
    return quote(context, context.user.id, basket, listing);
  },

  buyBasket: (purchase, context) => buy(context, context.user.id, purchase),

  buyPushUps: ({ count, ...purchase }, context) =>
    buy(context, context.user.id, { ...purchase, items: [{ service_id: SERVICE.pushUp, count }] }),

  getAllowances: (_, context) => allowancesOf(context, context.user.id),

  spendVipDays: (spending, context) => spendVipDays(context, context.user.id, spending),

  async payInvoice({ id }, context) {
    await pay(context, id);
    return loadInvoice(context, id);
  },

  async refundInvoice({ id, reason }, context) {
    await refund(context, id, reason);
    return loadInvoice(context, id);
  },

  setServicePrice: ({ id, price }, context) => setPrice(context, id, price),

  getVatRates: async (_, context) => wholeList(await listVatRates(context)),

  async setVatRate(rate, context) {
    await saveVatRate(context, rate);
    return {};
  },

  async removeVatRate({ starts_on }, context) {
    await dropVatRate(context, starts_on);
    return {};
  },
} satisfies Partial<Handlers>;
