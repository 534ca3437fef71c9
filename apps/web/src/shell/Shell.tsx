import { AppShell, TabBar } from '@chophien/ui';
import { type ReactNode, useEffect } from 'react';
import { RequireLogin } from '../account/RequireLogin';
import { useFavorites } from '../favorite/useFavorites';
import { type Layout, viewportOf } from './layout';
import { footer, header } from './parts';
import { LayoutContext } from './useLayout';

/** Frames a page as its layout configuration says. */
export function Shell({ layout, children }: { layout: Layout; children: ReactNode }) {
  const { authRequired, style, tabBar, lockMobileZoom, dashboard, ...flags } = layout;
  const favoriteCount = useFavorites().ids.size;

  useEffect(() => {
    document
      .querySelector('meta[name=viewport]')
      ?.setAttribute('content', viewportOf({ lockMobileZoom }));
  }, [lockMobileZoom]);

  const page = authRequired ? <RequireLogin>{children}</RequireLogin> : children;
  if (style === 'none') return <main>{page}</main>;

  const { SiteHeader } = header.read();
  const { SiteFooter } = footer.read();
  return (
    <LayoutContext value={layout}>
      <AppShell
        {...flags}
        header={<SiteHeader />}
        footer={<SiteFooter />}
        tabBar={tabBar !== false && <TabBar current={tabBar} favoriteCount={favoriteCount} />}
      >
        {page}
      </AppShell>
    </LayoutContext>
  );
}
