import * as z from 'zod/mini';
import { userTypeSchema } from '../account/schemas';

export const TICKET_SECONDS = 60;

export const siblingSiteSchema = z.enum(['property_site', 'jobs_site']);

export const ticketPurposeSchema = z.enum(['live', ...siblingSiteSchema.options]);
export type TicketPurpose = z.infer<typeof ticketPurposeSchema>;

/** What a sibling site may know of a user. The contacts are verified ones. */
export const sharedIdentitySchema = z.object({
  id: z.int(),
  full_name: z.string(),
  avatar_url: z.nullable(z.string()),
  phone: z.nullable(z.string()),
  email: z.nullable(z.string()),
  user_type_id: userTypeSchema,
});
export type SharedIdentity = z.infer<typeof sharedIdentitySchema>;
