import { searchListings, useCall } from '@chophien/api';
import { dataOf, pageWindow, STORAGE_KEY, searchUrl } from '@chophien/domain';
import { ResultsScreen, resultsTitle } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import { usePreference } from '../runtime/usePreference';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { useSite } from '../site/site';
import { readSearchAddress, type SearchAddress, useSearchAddress } from './searchAddress';
import { useHashMirror } from './useHashMirror';

const inputOf = ({ filters, page }: SearchAddress) => ({ ...filters, ...pageWindow(page) });

export async function preloadPage({ url, params, site, preload }: PreloadArguments) {
  const address = readSearchAddress(params, url.searchParams, site.directory);
  if (address) await preload(searchListings, inputOf(address));
}

function Results(address: SearchAddress) {
  const { directory } = useSite();
  const navigate = useNavigate();
  const results = useCall(searchListings, inputOf(address));
  const [display, setDisplay] = usePreference(STORAGE_KEY.display, ['row', 'grid']);
  const title = resultsTitle(address.filters, directory, dataOf(results)?.understood);
  usePageMeta({
    title,
    description: `${title}: xem giá, hình ảnh và liên hệ trực tiếp với người đăng.`,
    status: statusOf(results),
  });
  useHashMirror();

  return (
    <ResultsScreen
      {...address}
      directory={directory}
      results={results}
      display={display}
      favorites={useFavorites()}
      onDisplayChange={setDisplay}
      onFiltersChange={(filters) => void navigate(searchUrl(filters, directory))}
    />
  );
}

export function Component() {
  const address = useSearchAddress();
  return address ? <Results {...address} /> : <NotFound />;
}
