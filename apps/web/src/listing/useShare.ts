import type { ListingSummary } from '@chophien/domain';
import { useRuntime } from '../runtime/runtime';

/** Opens the phone's share sheet, or copies the link where there is none. */
export function useShare() {
  const { host, toasts } = useRuntime();

  return async ({ title, url: path }: ListingSummary) => {
    const url = host.origin + path;
    try {
      if (navigator.share) return await navigator.share({ title, url });
      await navigator.clipboard.writeText(url);
      toasts.show({ tone: 'positive', message: 'Đã sao chép đường dẫn tin đăng.' });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      toasts.show({
        tone: 'critical',
        message: 'Chưa chia sẻ được. Bạn hãy sao chép đường dẫn trên thanh địa chỉ.',
      });
    }
  };
}
