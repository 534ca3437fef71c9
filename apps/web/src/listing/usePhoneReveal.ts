import { showPhone, useAction } from '@chophien/api';
import type { Remote } from '@chophien/domain';
import { useNavigate } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';

/** A listing's phone, once it is asked for. A guest is sent to log in first. */
export function usePhoneReveal(listingId: number) {
  const { isAuthorized } = useSession();
  const loginUrl = useLoginUrl();
  const navigate = useNavigate();
  const { run, busy, data, failure } = useAction(showPhone);

  function reveal() {
    if (isAuthorized) void run({ classified_id: listingId });
    else void navigate(loginUrl, { state: { required: true } });
  }

  let phone: Remote<string> | undefined;
  if (busy) phone = { status: 'loading' };
  else if (failure) phone = { status: 'error', failure, retry: reveal };
  else if (data) phone = { status: 'ready', data: data.phone };
  return { phone, reveal };
}
