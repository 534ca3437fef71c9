import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';

/** A company's public page. Anonymous jobs are neither listed nor counted. */
export const organizationPageSchema = z.object({
  organization: z.object({
    id: z.int(),
    name: z.string(),
    tax_code: z.string(),
    address: z.string(),
    website: z.string(),
    description: z.string(),
    logo_url: z.nullable(z.string()),
    url: z.string(),
  }),
  /** One page of its open jobs. */
  items: z.array(listingSummarySchema),
  total: z.int(),
});
export type OrganizationPage = z.infer<typeof organizationPageSchema>;
