import * as z from 'zod/mini';
import { CV_STATUS } from '../job/rules';
import { idSchema, textSchema } from '../text/schemas';
import { SEEKER_LIMITS, seekerProfileInputSchema, seekerProfileSchema } from './profile';
import { APPLICATION_STATUS } from './status';

export const applicationStatusSchema = z.enum(APPLICATION_STATUS);

export const cvStatusSchema = z.enum(CV_STATUS);
export type CvStatus = z.infer<typeof cvStatusSchema>;

export const newApplicationSchema = z.object({
  classified_id: idSchema,
  cv_status: cvStatusSchema,
  /** Needed with `new_cv`, and unused with `old_cv`. */
  profile: z.optional(seekerProfileInputSchema),
  /** With `new_cv`: also keep it as the saved profile. */
  save_profile: z._default(z.boolean(), false),
  note: z._default(
    textSchema({ label: 'Lời nhắn', min: 0, max: SEEKER_LIMITS.note, multiline: true }),
    '',
  ),
});
export type NewApplication = z.output<typeof newApplicationSchema>;

/** An application as its sender sees it. */
export const ownApplicationSchema = z.object({
  id: z.int(),
  job: z.object({
    id: z.int(),
    title: z.string(),
    location: z.string(),
    /** Null once the job has no page. */
    url: z.nullable(z.string()),
    is_open: z.boolean(),
  }),
  profile: seekerProfileSchema,
  note: z.string(),
  status: applicationStatusSchema,
  read_at: z.nullable(z.string()),
  created_at: z.string(),
});
export type OwnApplication = z.infer<typeof ownApplicationSchema>;
