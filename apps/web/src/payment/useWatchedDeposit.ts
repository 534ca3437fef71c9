import { getAccount, getDeposit, useCall, useRefresh } from '@chophien/api';
import { dataOf, SECOND_MS } from '@chophien/domain';
import { useEffect } from 'react';

const QUICK_CHECKS = 90;
const QUICK_MS = 2 * SECOND_MS;
const SLOW_MS = 15 * SECOND_MS;

/** A top-up that is asked about for as long as it is open. */
export function useWatchedDeposit(id: number) {
  const deposit = useCall(getDeposit, { id });
  const refresh = useRefresh();
  const status = dataOf(deposit)?.status;
  const isOpen = status === 'pending' || dataOf(deposit)?.under_review === true;

  useEffect(() => {
    if (!isOpen) return;
    let isWatching = true;
    let timer: ReturnType<typeof setTimeout>;

    function watch(checks: number) {
      if (!isWatching) return;
      const check = () => refresh(getDeposit, { id }).finally(() => watch(checks + 1));
      timer = setTimeout(check, checks < QUICK_CHECKS ? QUICK_MS : SLOW_MS);
    }
    watch(0);

    return () => {
      isWatching = false;
      clearTimeout(timer);
    };
  }, [id, isOpen, refresh]);

  useEffect(() => {
    if (status === 'paid') void refresh(getAccount, {});
  }, [status, refresh]);

  return deposit;
}
