import { checkOwnJob, getJobEmployer, useCall } from '@chophien/api';
import { CATEGORY, dataOf, type ListingDetail } from '@chophien/domain';
import { useSession } from '../account/useSession';

/** What a job adds to a listing's page. Any other listing asks for nothing. */
export function useJobParts(listing: ListingDetail | undefined) {
  const { isAuthorized } = useSession();
  const job = listing?.category_id === CATEGORY.job ? { id: listing.id } : null;
  const employer = dataOf(useCall(getJobEmployer, job))?.employer;
  const isOwn = dataOf(useCall(checkOwnJob, isAuthorized ? job : null))?.is_own;

  // Nobody would receive an application to an imported job.
  const hasButton = listing?.can_message || listing?.state === 'expired';
  return { employer, offersApplying: job !== null && hasButton && !isOwn };
}
