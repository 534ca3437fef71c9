import { getFilterValues } from '@chophien/api';
import { dataOf, resultsTitle, STORAGE_KEY, searchUrl } from '@chophien/domain';
import { ResultsScreen } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { BannerSlot, preloadBanners } from '../content/BannerSlot';
import { useFavorites } from '../favorite/useFavorites';
import { usePreference } from '../runtime/usePreference';
import { SaveSearch } from '../savedSearch/SaveSearch';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { useSite } from '../site/site';
import { LazyDistrictPrices } from './LazyDistrictPrices';
import { preloadResults, useResults } from './resultsPage';
import { readSearchAddress, type SearchAddress, useSearchAddress } from './searchAddress';
import { useFilterChoices } from './useFilterChoices';
import { useHashMirror } from './useHashMirror';

export async function preloadPage({ url, site, preload }: PreloadArguments) {
  const address = readSearchAddress(url, site.directory);
  if (!address) return;
  await Promise.all([preloadResults(preload, address), preloadBanners(preload, 'results')]);
}

function Results(address: SearchAddress) {
  const { filters } = address;
  const { directory } = useSite();
  const navigate = useNavigate();
  const data = useResults(address);
  const [display, setDisplay] = usePreference(STORAGE_KEY.display, ['row', 'grid']);

  const understood = dataOf(data.results)?.understood;
  const title = resultsTitle(filters, directory, understood, data.outline?.names);
  usePageMeta({
    title,
    description: `${title}: xem giá, hình ảnh và liên hệ trực tiếp với người đăng.`,
    status: statusOf(data.results),
  });
  useHashMirror();

  return (
    <ResultsScreen
      {...address}
      {...data}
      directory={directory}
      choices={useFilterChoices(getFilterValues)}
      saveSearch={<SaveSearch filters={filters} title={title} />}
      aside={
        <>
          <BannerSlot page="results" />
          <LazyDistrictPrices filters={data.quickLinks?.outline.read ?? filters} />
        </>
      }
      display={display}
      favorites={useFavorites()}
      onDisplayChange={setDisplay}
      onFiltersChange={(next) => void navigate(searchUrl(next, directory))}
    />
  );
}

export function Component() {
  const address = useSearchAddress();
  return address ? <Results {...address} /> : <NotFound />;
}
