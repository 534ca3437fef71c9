import {
  applyToJob,
  checkRecruiterRead,
  getSeekerProfile,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  applicationDraftSchema,
  dataOf,
  type ListingDetail,
  mapRemote,
  type NewApplication,
  openApplicationDraft,
  SEEKER_DRAFT_PREFIX,
} from '@chophien/domain';
import { ApplyDialog } from '@chophien/ui';
import { useSeekerSetup } from './useSeekerSetup';
import { useStoredDraft } from './useStoredDraft';
import { useSuggestions } from './useSuggestions';

interface ApplyToJobProps {
  job: ListingDetail;
  isOwn: boolean;
  onClose: () => void;
}

export function ApplyToJob({ job, isOwn, onClose }: ApplyToJobProps) {
  const refresh = useRefresh();
  const asked = { classified_id: job.id };
  const standing = dataOf(useCall(checkRecruiterRead, asked));
  const { run, data: sent } = useAction(applyToJob);
  const { left, typed, write, forget } = useStoredDraft(
    SEEKER_DRAFT_PREFIX.application,
    applicationDraftSchema,
  );
  const form = mapRemote(useSeekerSetup(), (setup) => ({
    ...setup,
    draft: typed ?? openApplicationDraft(job.id, { ...setup, left }),
  }));

  async function apply(application: NewApplication) {
    const { data, failure } = await run(application);
    if (data) forget();
    // Also after a failure: the answer may only have been lost, or another tab was quicker.
    void refresh(checkRecruiterRead, asked);
    void refresh(getSeekerProfile, {});
    return failure;
  }

  const closed = job.state === 'expired' ? 'expired' : undefined;
  return (
    <ApplyDialog
      jobTitle={job.title}
      barrier={isOwn ? 'own' : closed}
      standing={sent ? { applied: true, is_read: false, status: sent.status } : standing}
      justSent={sent !== null}
      form={form}
      suggestions={useSuggestions()}
      onChange={write}
      onApply={apply}
      onClose={onClose}
    />
  );
}
