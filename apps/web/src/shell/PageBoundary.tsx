import { FAILURE_CODE, MESSAGES } from '@chophien/domain';
import { ErrorScreen, Waiting } from '@chophien/ui';
import { Component, type ReactNode } from 'react';
import { useRescue } from '../offline/useRescue';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from './usePageMeta';

const OFFLINE = { code: FAILURE_CODE.offline, message: MESSAGES.offline };
const OPENING = 'Đang mở trang';

function PageError() {
  const mayBeRescued = useRescue('code');
  usePageMeta({ title: mayBeRescued ? OPENING : 'Có lỗi xảy ra' });
  const { host } = useRuntime();
  if (mayBeRescued) return <Waiting>{OPENING}</Waiting>;
  // A browser never fetches a failed module again, so only a reload helps.
  return <ErrorScreen failure={navigator.onLine ? undefined : OFFLINE} onRetry={host.reload} />;
}

interface PageBoundaryProps {
  /** When it changes, the children are tried again. */
  address?: string;
  children: ReactNode;
}

/** Stands in for a page that threw, or whose code could not be fetched. */
export class PageBoundary extends Component<PageBoundaryProps> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidUpdate({ address }: PageBoundaryProps, { failed }: typeof this.state) {
    if (failed && address !== this.props.address) this.setState({ failed: false });
  }

  override render() {
    return this.state.failed ? <PageError /> : this.props.children;
  }
}
