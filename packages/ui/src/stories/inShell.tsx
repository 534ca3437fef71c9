import { CATEGORY_TREE } from '@chophien/domain/catalog';
import {
  SAMPLE_FOOTER,
  SAMPLE_SELF,
  SAMPLE_SITE_CONFIG,
  SAMPLE_WALLET,
} from '@chophien/domain/samples';
import type { Decorator } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { AppShell, type AppShellProps } from '../components/AppShell/AppShell';
import { DashboardFrame } from '../components/DashboardFrame/DashboardFrame';
import { Footer } from '../components/Footer/Footer';
import { Header, type HeaderProps } from '../components/Header/Header';
import { TabBar, type TabName } from '../components/TabBar/TabBar';
import { ready } from './fixtures';
import { isTestedAlone } from './isTestedAlone';

export interface ShellOptions
  extends Omit<AppShellProps, 'header' | 'footer' | 'tabBar' | 'children'> {
  /** The header's variant below 990 px. */
  mobile?: HeaderProps['mobile'];
  /** Whether there is a tab bar, or the name of its current tab. */
  tabBar?: boolean | TabName;
  /** Puts the screen beside the account's menu, with this path as the current one. */
  dashboard?: string;
  /** Who the header shows. */
  account?: 'unknown' | 'guest' | 'user';
}

/** Frames a screen's stories in the app's shell. The header follows their `filters` and `favorites`. */
export function inShell({
  mobile,
  tabBar = true,
  dashboard,
  account = dashboard ? 'user' : 'guest',
  ...layout
}: ShellOptions = {}): Decorator {
  return (Story, context) => {
    const args: { filters?: HeaderProps['filters']; favorites?: { ids: Set<number> } } =
      context.args;
    const favoriteCount = args.favorites?.ids.size;
    if (isTestedAlone(context))
      return (
        <AppShell {...layout} header={null} footer={null} tabBar={null}>
          <Story />
        </AppShell>
      );

    return (
      <AppShell
        {...layout}
        header={
          <Header
            config={SAMPLE_SITE_CONFIG}
            categories={CATEGORY_TREE}
            account={account === 'user' ? SAMPLE_SELF : account}
            mobile={mobile}
            favoriteCount={favoriteCount}
            filters={args.filters}
            onSearch={action('search')}
          />
        }
        footer={
          <Footer
            content={SAMPLE_FOOTER}
            config={SAMPLE_SITE_CONFIG}
            theme="system"
            onThemeChange={action('theme')}
          />
        }
        tabBar={
          tabBar && (
            <TabBar current={tabBar === true ? undefined : tabBar} favoriteCount={favoriteCount} />
          )
        }
      >
        {dashboard ? (
          <DashboardFrame wallet={ready(SAMPLE_WALLET)} user={SAMPLE_SELF} path={dashboard}>
            <Story />
          </DashboardFrame>
        ) : (
          <Story />
        )}
      </AppShell>
    );
  };
}
