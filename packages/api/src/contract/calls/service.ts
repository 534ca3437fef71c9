import {
  allowancesSchema,
  basketSchema,
  bookDaySchema,
  idSchema,
  invoiceSchema,
  listingServicesSchema,
  listOf,
  pagingShape,
  purchaseShape,
  pushUpsBoughtSchema,
  quoteSchema,
  salePriceSchema,
  serviceDaysSchema,
  servicePeriodSchema,
  serviceQuestionSchema,
  serviceTermsSchema,
  vatRateSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getServiceDescriptions = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/descriptions',
  summary: 'What each service does, and its price today',
  access: 'anyone',
  input: z.object({}),
  output: listOf(serviceTermsSchema),
});

export const getServiceQuestions = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/settings/common-questions',
  summary: 'Questions and answers on services',
  access: 'anyone',
  input: z.object({}),
  output: listOf(serviceQuestionSchema),
});

export const getServiceTerms = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/setting/{id}',
  summary: 'One service’s terms and price',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: serviceTermsSchema,
});

export const getCategoryServices = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/settings/{id}',
  summary: 'The services that listings of a category can take',
  access: 'user',
  input: z.object({ id: idSchema }),
  output: listOf(serviceTermsSchema),
});

export const getServiceFilters = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/filters',
  summary: 'The services that run on listings, as filter choices',
  access: 'user',
  input: z.object({}),
  output: listOf(z.object({ id: z.int(), name: z.string() })),
});

export const getListingServices = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/buy-service',
  summary: 'The services that an own listing can take, and those that it has',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema }),
  output: listingServicesSchema,
});

export const getServiceHistory = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/classifieds/{id}/service-history',
  summary: 'The periods of service of an own listing, newest first',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, ...pagingShape() }),
  output: listOf(servicePeriodSchema),
});

export const quoteBasket = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/services/offers',
  summary: 'Price a basket, with the rank’s discount, a coupon and VAT; changes nothing',
  access: 'user',
  owns: { field: 'classified_id', kind: 'listing' },
  input: basketSchema,
  output: quoteSchema,
});

export const buyBasket = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/services/buy',
  summary: 'Buy a quoted basket from the wallet; the invoice stays open if the wallet is short',
  access: 'user',
  owns: { field: 'classified_id', kind: 'listing' },
  input: z.extend(basketSchema, purchaseShape),
  output: invoiceSchema,
});

export const buyPushUps = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/up-buy',
  summary: 'Buy a pack of push-ups, as a basket of that one item',
  access: 'user',
  input: z.object({
    count: pushUpsBoughtSchema,
    coupon_code: basketSchema.shape.coupon_code,
    ...purchaseShape,
  }),
  output: invoiceSchema,
});

export const getAllowances = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/services/allowances',
  summary: 'Own push-ups, extra listings and VIP days',
  access: 'user',
  input: z.object({}),
  output: allowancesSchema,
});

export const spendVipDays = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/{id}/vip-days',
  summary: 'Spend a plan’s VIP days on an own listing, once for each request id',
  access: 'user',
  owns: { field: 'id', kind: 'listing' },
  input: z.object({ id: idSchema, days: serviceDaysSchema, request_id: purchaseShape.request_id }),
  output: servicePeriodSchema,
});

export const setServicePrice = defineCall({
  service: 'listing',
  method: 'PUT',
  path: '/v1/admin/services/{id}/price',
  summary: 'Set a service’s price; invoices that are already open keep theirs',
  access: 'administrator',
  action: 'Đổi giá dịch vụ',
  input: z.object({ id: idSchema, price: salePriceSchema }),
  output: serviceTermsSchema,
});

export const getVatRates = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/vat-rates',
  summary: 'The dated table of VAT rates, oldest first',
  access: 'administrator',
  input: z.object({}),
  output: listOf(vatRateSchema),
});

export const setVatRate = defineCall({
  service: 'wallet',
  method: 'PUT',
  path: '/v1/admin/vat-rates',
  summary: 'Set the VAT rate from today or a later day',
  access: 'administrator',
  action: 'Đặt thuế suất VAT',
  input: vatRateSchema,
  output: z.object({}),
});

export const removeVatRate = defineCall({
  service: 'wallet',
  method: 'DELETE',
  path: '/v1/admin/vat-rates',
  summary: 'Remove a VAT rate that has not begun',
  access: 'administrator',
  action: 'Xóa thuế suất VAT',
  input: z.object({ starts_on: bookDaySchema }),
  output: z.object({}),
});
