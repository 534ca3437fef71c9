import { attributesSchema, currencySchema, idSchema, usualPriceSchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPriceGuide = defineCall({
  service: 'listing',
  method: 'POST',
  path: '/v1/classifieds/price-guide',
  summary: 'What live listings like the one being written ask; null without enough of them',
  access: 'anyone',
  input: z.object({
    /** The subcategory, or a root that has none. */
    category_id: idSchema,
    attributes: z._default(attributesSchema, {}),
    currency: z._default(currencySchema, 'VND'),
    /** Property is compared within its district, and has no guide without one. */
    city_id: z.optional(z.nullable(idSchema)),
    district_id: z.optional(z.nullable(idSchema)),
    /** The listing that is being edited, which must not count. */
    except_id: z.optional(idSchema),
  }),
  output: z.object({ guide: z.nullable(usualPriceSchema) }),
});

export * from './moderationLists';
export * from './moderationReports';
export * from './moderationReviews';
