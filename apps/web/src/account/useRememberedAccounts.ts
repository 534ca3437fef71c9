import { logOut, resumeLogin } from '@chophien/api';
import { FAILURE_CODE, toFailure } from '@chophien/domain';
import { useState, useSyncExternalStore } from 'react';
import { useRuntime } from '../runtime/runtime';
import { forgetToken, readCredentials } from './tokens';
import { useEnter } from './useEnter';
import { useSession } from './useSession';

const isRefusal = (error: unknown) => toFailure(error).code === FAILURE_CODE.unauthorized;

/** The per-phone token map, as the login page offers it. */
export function useRememberedAccounts() {
  const { client, storage, toasts } = useRuntime();
  const { isGuest } = useSession();
  const enter = useEnter();
  const [busyPhone, setBusyPhone] = useState<string | null>(null);
  // As one string, because a snapshot is compared by identity.
  const listed = useSyncExternalStore(
    storage.subscribe,
    () =>
      readCredentials(storage)
        .map(({ phone }) => phone)
        .join(),
    () => '',
  );
  const tokenOf = (phone: string) =>
    readCredentials(storage).find((each) => each.phone === phone)?.token;

  async function resume(phone: string) {
    const token = tokenOf(phone);
    if (!token || busyPhone) return;
    setBusyPhone(phone);
    try {
      enter({ ...(await client.load(resumeLogin, {}, { token })), token });
    } catch (error) {
      if (isRefusal(error)) forgetToken(storage, token);
      const message = isRefusal(error)
        ? 'Tài khoản này đã bị đăng xuất. Bạn hãy đăng nhập lại.'
        : toFailure(error).message;
      toasts.show({ tone: 'critical', message });
    }
    setBusyPhone(null);
  }

  async function forget(phone: string) {
    const token = tokenOf(phone);
    if (!token) return;
    forgetToken(storage, token);
    const isRevoked = await client.load(logOut, {}, { token }).then(() => true, isRefusal);
    toasts.show({
      tone: 'info',
      message: isRevoked
        ? 'Đã gỡ tài khoản khỏi thiết bị này.'
        : 'Đã gỡ tài khoản khỏi thiết bị này, nhưng máy chủ chưa xác nhận được.',
    });
  }

  return {
    phones: isGuest && listed ? listed.split(',') : [],
    busyPhone,
    onResume: (phone: string) => void resume(phone),
    onForget: (phone: string) => void forget(phone),
  };
}
