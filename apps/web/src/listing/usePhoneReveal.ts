import { showPhone, useAction } from '@chophien/api';
import { CONTACT_TYPE, PATH, type Remote, withReturnUrl } from '@chophien/domain';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { trackContact } from '../tracking/trackContact';

/** A listing's phone, once it is asked for. A guest is sent to log in first. */
export function usePhoneReveal(listingId: number) {
  const runtime = useRuntime();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { run, busy, data, failure } = useAction(showPhone);

  async function reveal() {
    // Read here, because following the session would render the whole page again once it is known.
    if (!runtime.session.actor.getSnapshot().matches('authorized')) {
      trackContact(runtime, listingId, CONTACT_TYPE.login);
      return navigate(withReturnUrl(PATH.login, pathname + search), { state: { required: true } });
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
