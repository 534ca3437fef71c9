import { getLatestListings, getListing, useCall } from '@chophien/api';
import {
  cleanLine,
  dataOf,
  formatPricing,
  type ListingDetail,
  listingIdFromSlug,
  mapRemote,
  type Remote,
} from '@chophien/domain';
import { ListingScreen } from '@chophien/ui';
import { useParams } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import type { PreloadArguments } from '../shell/route';
import { useGoBack } from '../shell/useGoBack';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { useSite } from '../site/site';
import { usePhoneReveal } from './usePhoneReveal';
import { useShare } from './useShare';

const latestInput = (listing: ListingDetail) => ({
  category_id: listing.subcategory_id ?? listing.category_id,
});

function describe(listing: ListingDetail): string {
  return cleanLine(`${formatPricing(listing)}, ${listing.location}. ${listing.body}`.slice(0, 160));
}

export async function preloadPage({ params, preload }: PreloadArguments) {
  const id = listingIdFromSlug(params.slug ?? '');
  const listing = id !== null && (await preload(getListing, { id }));
  if (listing && 'data' in listing) await preload(getLatestListings, latestInput(listing.data));
}

function Listing({ id, listing }: { id: number; listing: Remote<ListingDetail> }) {
  const { directory } = useSite();
  const loaded = dataOf(listing);
  const latest = useCall(getLatestListings, loaded ? latestInput(loaded) : null);
  const { phone, reveal } = usePhoneReveal(id);
  const favorites = useFavorites();
  const share = useShare();
  const goBack = useGoBack();
  usePageMeta({
    title: loaded?.title ?? 'Tin đăng',
    description: loaded && describe(loaded),
    status: statusOf(listing),
  });

  return (
    <ListingScreen
      listing={listing}
      latest={mapRemote(latest, ({ items }) => items)}
      phone={phone}
      directory={directory}
      favorites={favorites}
      onRevealPhone={reveal}
      onShare={() => loaded && void share(loaded)}
      onBack={goBack}
    />
  );
}

export function Component() {
  const id = listingIdFromSlug(useParams().slug ?? '');
  const listing = useCall(getListing, id === null ? null : { id });
  if (id === null || statusOf(listing) === 404) return <NotFound missing="listing" />;
  return <Listing key={id} id={id} listing={listing} />;
}
