import { AppShell, TabBar } from '@chophien/ui';
import { type ReactNode, useEffect } from 'react';
import { RequireLogin } from '../account/RequireLogin';
import { useFavorites } from '../favorite/useFavorites';
import { type Layout, viewportOf } from './layout';
import { SHELL_PARTS } from './parts';
import { LayoutContext } from './useLayout';

const { SiteHeader, SiteFooter } = SHELL_PARTS;

/** Frames a page as its layout configuration says. */
export function Shell({ layout, children }: { layout: Layout; children: ReactNode }) {
  const { authRequired, style, tabBar, lockMobileZoom, ...flags } = layout;
  const favoriteCount = useFavorites().ids.size;

  useEffect(() => {
    document
      .querySelector('meta[name=viewport]')
      ?.setAttribute('content', viewportOf({ lockMobileZoom }));
  }, [lockMobileZoom]);

  const page = authRequired ? <RequireLogin>{children}</RequireLogin> : children;
  if (style === 'none') return <main>{page}</main>;

  return (
    <LayoutContext value={layout}>
      <AppShell
        {...flags}
        header={<SiteHeader.Part />}
        footer={<SiteFooter.Part />}
        tabBar={tabBar !== false && <TabBar current={tabBar} favoriteCount={favoriteCount} />}
      >
        {page}
      </AppShell>
    </LayoutContext>
  );
}
