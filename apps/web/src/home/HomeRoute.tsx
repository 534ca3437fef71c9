import { getHome, useCall } from '@chophien/api';
import { HomeScreen } from '@chophien/ui';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

export const preloadPage = ({ preload }: PreloadArguments) => preload(getHome, {});

export function Component() {
  const { config, footer, directory } = useSite();
  const home = useCall(getHome, {});
  usePageMeta({
    title: 'Mua bán, rao vặt nhà đất, xe, việc làm',
    description: footer.about_us,
    status: statusOf(home),
  });

  return (
    <HomeScreen
      home={home}
      categories={directory.categories}
      menu={config.menu_home}
      favorites={useFavorites()}
    />
  );
}
