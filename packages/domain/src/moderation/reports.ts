import * as z from 'zod/mini';
import { listingSummarySchema } from '../listing/schemas';

export const reportOutcomeSchema = z.enum(['upheld', 'dismissed']);
export type ReportOutcome = z.infer<typeof reportOutcomeSchema>;

/** What people have reported about one listing. */
export const reportDigestSchema = z.object({
  count: z.int(),
  /** The commonest first. */
  reasons: z.array(z.object({ name: z.string(), count: z.int() })),
  /** The latest few. */
  notes: z.array(z.object({ id: z.int(), text: z.string() })),
  last_reported_at: z.string(),
});
export type ReportDigest = z.infer<typeof reportDigestSchema>;

export const reportedListingSchema = z.object({
  listing: listingSummarySchema,
  reports: reportDigestSchema,
  /** Of the latest report. Null while it waits. */
  outcome: z.nullable(reportOutcomeSchema),
});
export type ReportedListing = z.infer<typeof reportedListingSchema>;

/** A guest has no id. */
const partySchema = z.object({ id: z.nullable(z.int()), name: z.string() });

export const reportedConversationSchema = z.object({
  id: z.int(),
  listing_id: z.int(),
  listing_title: z.string(),
  reporter: partySchema,
  reported: partySchema,
  reason: z.string(),
  note: z.string(),
  /** As they were when it was reported, oldest first. An erased one has no text. */
  messages: z.array(
    z.object({ by_reported: z.boolean(), text: z.nullable(z.string()), sent_at: z.string() }),
  ),
  reported_at: z.string(),
  outcome: z.nullable(reportOutcomeSchema),
});
export type ReportedConversation = z.infer<typeof reportedConversationSchema>;

export const receivedFeedbackSchema = z.object({
  id: z.int(),
  topic: z.string(),
  body: z.string(),
  sender: z.object({
    id: z.int(),
    name: z.string(),
    phone: z.nullable(z.string()),
    email: z.nullable(z.string()),
  }),
  created_at: z.string(),
  handled: z.nullable(z.object({ at: z.string(), by: z.string() })),
});
export type ReceivedFeedback = z.infer<typeof receivedFeedbackSchema>;
