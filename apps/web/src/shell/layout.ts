import type { HeaderProps, TabName } from '@chophien/ui';

/** How the shell frames a page. Every flag that shows something is on unless it is set to false. */
export interface Layout {
  /** A guest is sent to the login page, and comes back afterwards. */
  authRequired?: boolean;
  /** `none` renders the page bare. The others pick the header that a phone gets. */
  style?: HeaderProps['mobile'] | 'none';
  /** With `none`: the page brings a frame of its own, and the `main` landmark in it. */
  ownMain?: boolean;
  desktopHeader?: boolean;
  mobileHeader?: boolean;
  desktopFooter?: boolean;
  mobileFooter?: boolean;
  /** The current tab, or false for a page that pins its own action to the bottom. */
  tabBar?: TabName | false;
  /** On a desktop, the page stands beside the account's menu. */
  dashboard?: boolean;
  /** The server's HTML serves a reader by itself, so its photos load before the app's code. */
  readable?: boolean;
  background?: boolean;
  /** No page sets this, because it fails WCAG 1.4.4. */
  lockMobileZoom?: boolean;
}

export function viewportOf({ lockMobileZoom }: Layout): string {
  const viewport = 'width=device-width, initial-scale=1, viewport-fit=cover';
  return lockMobileZoom ? `${viewport}, maximum-scale=1, user-scalable=no` : viewport;
}
