import { AppShell, TabBar } from '@chophien/ui';
import { type ReactNode, useEffect } from 'react';
import { RequireLogin } from '../account/RequireLogin';
import { useFavorites } from '../favorite/useFavorites';
import { useUnread } from '../inbox/useUnread';
import { useTracking } from '../tracking/useTracking';
import { type Layout, viewportOf } from './layout';
import { dashboardFrame, footer, header } from './parts';
import { LayoutContext } from './useLayout';

function InDashboard({ children }: { children: ReactNode }) {
  const { Dashboard } = dashboardFrame.read();
  return <Dashboard>{children}</Dashboard>;
}

/** Frames a page as its layout configuration says. */
export function Shell({ layout, children }: { layout: Layout; children: ReactNode }) {
  const { authRequired, style, tabBar, lockMobileZoom, dashboard, readable, ...flags } = layout;
  const favoriteCount = useFavorites().ids.size;
  const unread = useUnread();
  useTracking();

  useEffect(() => {
    document
      .querySelector('meta[name=viewport]')
      ?.setAttribute('content', viewportOf({ lockMobileZoom }));
  }, [lockMobileZoom]);

  const content = dashboard ? <InDashboard>{children}</InDashboard> : children;
  const page = authRequired ? <RequireLogin>{content}</RequireLogin> : content;
  if (style === 'none') return layout.ownMain ? page : <main>{page}</main>;

  const { SiteHeader } = header.read();
  const { SiteFooter } = footer.read();
  return (
    <LayoutContext value={layout}>
      <AppShell
        {...flags}
        header={<SiteHeader />}
        footer={<SiteFooter />}
        tabBar={
          tabBar !== false && (
            <TabBar
              current={tabBar}
              favoriteCount={favoriteCount}
              unreadMessages={unread.messages}
            />
          )
        }
      >
        {page}
      </AppShell>
    </LayoutContext>
  );
}
