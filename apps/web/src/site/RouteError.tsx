import { FAILURE_CODE, MESSAGES } from '@chophien/domain';
import { ErrorScreen } from '@chophien/ui';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';

const OFFLINE = { code: FAILURE_CODE.offline, message: MESSAGES.offline };

/** Stands in for a page that threw, or whose code could not be fetched. Only a reload mends those. */
export function RouteError() {
  usePageMeta({ title: 'Có lỗi xảy ra' });
  return (
    <ErrorScreen
      failure={navigator.onLine ? undefined : OFFLINE}
      onRetry={useRuntime().host.reload}
    />
  );
}
