import * as z from 'zod/mini';
import { applicationStatusSchema } from '../seeker/application';
import { seekerProfileSchema, shownSeekerProfileSchema } from '../seeker/profile';

export const RECRUITING_REFUSAL = {
  badTransition: 'status_not_allowed',
  unavailable: 'candidate_unavailable',
  alreadyBought: 'candidate_already_bought',
  alreadyApplied: 'candidate_already_applied',
  oneself: 'candidate_is_oneself',
} as const;

/** An application as the job's poster and their colleagues see it. */
export const receivedApplicationSchema = z.object({
  id: z.int(),
  /** `url` is null once the job has no page. */
  job: z.object({ id: z.int(), title: z.string(), url: z.nullable(z.string()) }),
  /** Who posted the job. */
  recruiter: z.object({ id: z.int(), name: z.string() }),
  profile: seekerProfileSchema,
  note: z.string(),
  status: applicationStatusSchema,
  read_at: z.nullable(z.string()),
  created_at: z.string(),
});
export type ReceivedApplication = z.infer<typeof receivedApplicationSchema>;

const countedSchema = z.object({ id: z.int(), name: z.string(), total: z.int(), unread: z.int() });

/** Only what has applications is listed. The counts heed the chosen job and recruiter. */
export const applicationChoicesSchema = z.object({
  jobs: z.array(countedSchema),
  recruiters: z.array(countedSchema),
  statuses: z.array(z.object({ status: applicationStatusSchema, total: z.int() })),
  total: z.int(),
  unread: z.int(),
});
export type ApplicationChoices = z.infer<typeof applicationChoicesSchema>;

export const candidateSchema = z.object({
  /** The profile's own id, which leads to no user. */
  id: z.int(),
  /** Masked unless `is_bought`. */
  profile: shownSeekerProfileSchema,
  /** By the caller or a colleague. */
  is_bought: z.boolean(),
  /** Their latest application to the caller's or a colleague's job, which has their contact. */
  application_id: z.nullable(z.int()),
  updated_at: z.string(),
});
export type Candidate = z.infer<typeof candidateSchema>;

export const candidatePurchaseSchema = z.object({
  id: z.int(),
  /** Null while they are not findable, and once their profile or account is deleted. */
  candidate: z.nullable(candidateSchema),
  buyer_name: z.string(),
  /** Null when a colleague paid. */
  invoice_id: z.nullable(z.int()),
  bought_at: z.string(),
});
export type CandidatePurchase = z.infer<typeof candidatePurchaseSchema>;
