import { FAILURE_CODE, MESSAGES } from '@chophien/domain';
import { ErrorScreen } from '@chophien/ui';
import { Component, type ReactNode } from 'react';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from './usePageMeta';

const OFFLINE = { code: FAILURE_CODE.offline, message: MESSAGES.offline };

function PageError() {
  usePageMeta({ title: 'Có lỗi xảy ra' });
  const { host } = useRuntime();
  // A browser never fetches a failed module again, so only a reload helps.
  return <ErrorScreen failure={navigator.onLine ? undefined : OFFLINE} onRetry={host.reload} />;
}

/** Stands in for a page that threw, or whose code could not be fetched. */
export class PageBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <PageError /> : this.props.children;
  }
}
