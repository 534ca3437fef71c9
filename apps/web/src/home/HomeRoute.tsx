import { getArticles, getHome, useCall } from '@chophien/api';
import { dataOf, PUBLIC_PAGES } from '@chophien/domain';
import { HomeScreen } from '@chophien/ui';
import { BannerSlot, preloadBanners } from '../content/BannerSlot';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

const LATEST_NEWS = { kind: 'news', limit: 3 } as const;

export const preloadPage = ({ preload }: PreloadArguments) =>
  Promise.all([
    preload(getHome, {}),
    preload(getArticles, LATEST_NEWS),
    preloadBanners(preload, 'home'),
  ]);

export function Component() {
  const { config, footer, directory } = useSite();
  const home = useCall(getHome, {});
  const news = useCall(getArticles, LATEST_NEWS);
  usePageMeta({
    title: PUBLIC_PAGES.home.title,
    description: footer.about_us,
    status: statusOf(home),
  });

  return (
    <HomeScreen
      home={home}
      categories={directory.categories}
      menu={config.menu_home}
      favorites={useFavorites()}
      banner={<BannerSlot page="home" />}
      news={dataOf(news)?.items}
    />
  );
}
