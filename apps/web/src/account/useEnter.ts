import { logOut } from '@chophien/api';
import type { Credential } from '@chophien/domain';
import { useRuntime } from '../runtime/runtime';
import { readCredentials } from './tokens';

/** Gives the function that logs this browser in. */
export function useEnter() {
  const { client, session, storage } = useRuntime();

  return (credential: Credential) => {
    const earlier = readCredentials(storage).find(({ phone }) => phone === credential.phone);
    session.actor.send({ type: 'loggedIn', credential });

    // The new token takes its place, so nobody could ever log it out. If this fails, it idles out.
    const isReplaced = readCredentials(storage).every(({ token }) => token !== earlier?.token);
    if (earlier && isReplaced) client.load(logOut, {}, { token: earlier.token }).catch(() => {});
  };
}
