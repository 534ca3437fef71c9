import { findJobs, getJobFilterValues, useCall } from '@chophien/api';
import { dataOf, pageWindow, resultsTitle, searchUrl } from '@chophien/domain';
import { JobsScreen } from '@chophien/ui';
import { useNavigate } from 'react-router-dom';
import { BannerSlot, preloadBanners } from '../content/BannerSlot';
import { useFavorites } from '../favorite/useFavorites';
import { SaveSearch } from '../savedSearch/SaveSearch';
import { preloadLinks, useLinkedResults } from '../search/resultLinks';
import { readSearchAddress, type SearchAddress, useSearchAddress } from '../search/searchAddress';
import { useFilterChoices } from '../search/useFilterChoices';
import { useHashMirror } from '../search/useHashMirror';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { useSite } from '../site/site';

function inputOf({ filters: { category_id, ...filters }, page }: SearchAddress) {
  return { ...filters, ...pageWindow(page) };
}

export async function preloadPage({ url, site, preload }: PreloadArguments) {
  const address = readSearchAddress(url, site.directory);
  if (!address) return;
  await Promise.all([
    preload(findJobs, inputOf(address)),
    preloadLinks(preload, address.filters),
    preloadBanners(preload, 'results'),
  ]);
}

function Jobs(address: SearchAddress) {
  const { filters } = address;
  const { directory } = useSite();
  const navigate = useNavigate();
  const data = useLinkedResults(filters, useCall(findJobs, inputOf(address)));

  const understood = dataOf(data.results)?.understood;
  const title = resultsTitle(filters, directory, understood, data.outline?.names);
  usePageMeta({
    title,
    description: `${title}: xem mức lương, yêu cầu và ứng tuyển trực tiếp với nhà tuyển dụng.`,
    status: statusOf(data.results),
  });
  useHashMirror();

  return (
    <JobsScreen
      {...address}
      {...data}
      directory={directory}
      choices={useFilterChoices(getJobFilterValues)}
      saveSearch={<SaveSearch filters={filters} title={title} />}
      aside={<BannerSlot page="results" />}
      favorites={useFavorites()}
      onFiltersChange={(next) => void navigate(searchUrl(next, directory))}
    />
  );
}

export function Component() {
  const address = useSearchAddress();
  return address ? <Jobs {...address} /> : <NotFound />;
}
