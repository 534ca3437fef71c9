import * as z from 'zod/mini';
import { applicationStatusSchema } from '../seeker/application';
import { idSchema, textSchema } from '../text/schemas';

export const MAX_CANDIDATE_QUERY = 100;

export const applicationsFilterSchema = z.object({
  classified_id: z.optional(idSchema),
  /** Who posted the job: the caller or a colleague. */
  recruiter_id: z.optional(idSchema),
  status: z.optional(applicationStatusSchema),
  unread: z.optional(z.boolean()),
});
export type ApplicationsFilter = z.infer<typeof applicationsFilterSchema>;

export const candidateSearchSchema = z.object({
  q: z.optional(textSchema({ label: 'Từ khóa', min: 0, max: MAX_CANDIDATE_QUERY })),
  job_type: z.optional(idSchema),
  city_id: z.optional(idSchema),
  experience: z.optional(idSchema),
  readiness: z.optional(idSchema),
});
export type CandidateSearch = z.infer<typeof candidateSearchSchema>;
