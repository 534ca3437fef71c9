import { showPhone, useAction } from '@chophien/api';
import { CONTACT_TYPE, type Remote } from '@chophien/domain';
import { useNavigate } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { trackContact } from '../tracking/trackContact';

/** A listing's phone, once it is asked for. A guest is sent to log in first. */
export function usePhoneReveal(listingId: number) {
  const { isAuthorized } = useSession();
  const runtime = useRuntime();
  const loginUrl = useLoginUrl();
  const navigate = useNavigate();
  const { run, busy, data, failure } = useAction(showPhone);

  async function reveal() {
    if (!isAuthorized) {
      trackContact(runtime, listingId, CONTACT_TYPE.login);
      return navigate(loginUrl, { state: { required: true } });
    }
    const answer = await run({ classified_id: listingId });
    if (answer.data) trackContact(runtime, listingId, CONTACT_TYPE.call);
  }

  let phone: Remote<string> | undefined;
  if (busy) phone = { status: 'loading' };
  else if (failure) phone = { status: 'error', failure, retry: reveal };
  else if (data) phone = { status: 'ready', data: data.phone };
  return { phone, reveal };
}
