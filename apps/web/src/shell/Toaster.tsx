import { Toast } from '@chophien/ui';
import { useSyncExternalStore } from 'react';
import { useRuntime } from '../runtime/runtime';

/** Absent from the server's HTML. */
export function Toaster() {
  const { toasts, host } = useRuntime();
  const shown = useSyncExternalStore(toasts.subscribe, toasts.list, () => null);
  return shown && <Toast toasts={shown} duration={host.toastMs} onDismiss={toasts.dismiss} />;
}
