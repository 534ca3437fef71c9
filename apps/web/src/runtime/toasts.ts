import type { ToastMessage } from '@chophien/ui';

export interface ToastContent {
  tone: 'positive' | 'critical' | 'info';
  message: string;
  action?: ToastMessage['action'];
}

const MOST_SHOWN = 3;

export function createToasts() {
  let toasts: (ToastContent & { id: string })[] = [];
  let lastId = 0;
  const listeners = new Set<() => void>();

  function change(next: typeof toasts) {
    toasts = next;
    for (const listener of listeners) listener();
  }

  return {
    list: () => toasts,
    /** A repeated message replaces itself instead of piling up. */
    show(content: ToastContent) {
      const others = toasts.filter(({ message }) => message !== content.message);
      change([...others, { ...content, id: String(++lastId) }].slice(-MOST_SHOWN));
    },
    dismiss: (id: string) => change(toasts.filter((toast) => toast.id !== id)),
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type Toasts = ReturnType<typeof createToasts>;
