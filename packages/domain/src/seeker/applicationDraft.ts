import * as z from 'zod/mini';
import { CV_STATUS } from '../job/rules';
import { cvStatusSchema } from './application';
import { seekerDraftSchema, startSeekerDraft } from './draft';
import type { SeekerProfile } from './profile';

/** An application as it is being typed, and as the browser stores it meanwhile. */
export const applicationDraftSchema = z.object({
  classified_id: z.int(),
  cv_status: cvStatusSchema,
  profile: seekerDraftSchema,
  save_profile: z.boolean(),
  note: z.string(),
});
export type ApplicationDraft = z.infer<typeof applicationDraftSchema>;

interface Applicant {
  account: Pick<SeekerProfile, 'full_name' | 'phone'>;
  saved: SeekerProfile | null;
  /** The draft that was left behind, for this job or another. */
  left?: ApplicationDraft | null;
}

/** A half-typed profile follows its author to the next job. A note stays with its own. */
export function openApplicationDraft(
  classified_id: number,
  { account, saved, left }: Applicant,
): ApplicationDraft {
  const isSameJob = left?.classified_id === classified_id;
  const typed = left?.cv_status === CV_STATUS.fresh ? left.profile : null;
  if (isSameJob && typed) return left;

  return {
    classified_id,
    cv_status: saved ? CV_STATUS.saved : CV_STATUS.fresh,
    profile: { ...(typed ?? startSeekerDraft(saved ?? account)), step: 'person' },
    save_profile: !saved,
    note: isSameJob ? left.note : '',
  };
}
