import { checkOwnJob, checkRecruiterRead, getJobEmployer, useCall } from '@chophien/api';
import {
  APPLY_PARAM,
  CATEGORY,
  dataOf,
  type ListingDetail,
  PATH,
  withReturnUrl,
} from '@chophien/domain';
import { useSelector } from '@xstate/react';
import { createElement, lazy } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';

const ApplyToJob = lazy(async () => ({
  default: (await import('../seeker/ApplyToJob')).ApplyToJob,
}));

/** What a job adds to a listing's page. Any other listing asks for nothing. */
export function useJobParts(listing: ListingDetail | undefined) {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const job = listing?.category_id === CATEGORY.job ? listing : null;
  const asUser = useSelector(useRuntime().session.actor, (session) =>
    session.matches('authorized') ? job : null,
  );
  const employer = dataOf(useCall(getJobEmployer, job && { id: job.id }))?.employer;
  const isOwn = dataOf(useCall(checkOwnJob, asUser && { id: asUser.id }))?.is_own ?? false;
  const standing = dataOf(useCall(checkRecruiterRead, asUser && { classified_id: asUser.id }));

  // The form is part of the address, so that it is open again after a login or a reload.
  function open() {
    const address = `${pathname}?${APPLY_PARAM}=1`;
    if (asUser) void navigate(address, { replace: true });
    else void navigate(withReturnUrl(PATH.login, address), { state: { required: true } });
  }
  const onClose = () => void navigate(pathname, { replace: true });

  // Nobody would receive an application to an imported job.
  const takesApplications = job?.can_message || job?.state === 'expired';
  const isOpen = takesApplications && new URLSearchParams(search).has(APPLY_PARAM);
  return {
    screenProps: {
      employer,
      applied: standing?.applied,
      onApply: takesApplications && !isOwn ? open : undefined,
    },
    dialog: isOpen && asUser && createElement(ApplyToJob, { job: asUser, isOwn, onClose }),
  };
}
