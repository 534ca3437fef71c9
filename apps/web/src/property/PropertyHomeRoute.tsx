import { getHousePrices, getLatestProjects, getPropertyHome, useCall } from '@chophien/api';
import {
  type City,
  dataOf,
  decodePropertyView,
  mapRemote,
  PRICES_ANCHOR,
  type PropertyHome,
  type PropertyView,
  PUBLIC_PAGES,
  propertyHomeUrl,
  searchUrl,
} from '@chophien/domain';
import { PropertyHomeScreen } from '@chophien/ui';
import { useEffect } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';

/** Until a place is chosen, the chart shows the busiest district. */
function withPlace(view: PropertyView, home: PropertyHome | undefined, cities: readonly City[]) {
  if (view.city_id !== undefined) return view;
  const district_id = home?.districts[0]?.id;
  const city = cities.find(({ districts }) => districts.some(({ id }) => id === district_id));
  return { ...view, city_id: city?.id, district_id };
}

export async function preloadPage({ url, site, preload }: PreloadArguments) {
  const { cities } = site.directory;
  const asked = decodePropertyView(url.searchParams, cities);
  const [home] = await Promise.all([
    preload(getPropertyHome, { deal: asked.deal }),
    preload(getLatestProjects, {}),
  ]);
  const { deal, district_id } = withPlace(asked, 'data' in home ? home.data : undefined, cities);
  if (district_id) await preload(getHousePrices, { district_id, deal });
}

export function Component() {
  const { directory } = useSite();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const asked = decodePropertyView(query, directory.cities);

  const home = useCall(getPropertyHome, { deal: asked.deal });
  const projects = useCall(getLatestProjects, {});
  const view = withPlace(asked, dataOf(home), directory.cities);
  const { deal, city_id, district_id } = view;
  const prices = useCall(getHousePrices, district_id ? { district_id, deal } : null);
  const awaitsPlace = city_id === undefined && home.status === 'loading';
  usePageMeta({ title: PUBLIC_PAGES.property.title, status: statusOf(home) });

  // The browser follows an anchor only when it loads the page itself.
  const { hash } = useLocation();
  const isSettled = home.status !== 'loading' && projects.status !== 'loading';
  useEffect(() => {
    if (isSettled && hash === `#${PRICES_ANCHOR}`) {
      document.getElementById(PRICES_ANCHOR)?.scrollIntoView();
    }
  }, [isSettled, hash]);

  return (
    <PropertyHomeScreen
      view={view}
      home={home}
      projects={mapRemote(projects, ({ items }) => items)}
      prices={district_id || awaitsPlace ? prices : null}
      directory={directory}
      favorites={useFavorites()}
      onViewChange={(next) => void navigate(propertyHomeUrl(next), { replace: true })}
      onSearch={(filters) => void navigate(searchUrl(filters, directory))}
    />
  );
}
