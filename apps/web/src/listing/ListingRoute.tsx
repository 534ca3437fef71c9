import {
  getJobEmployer,
  getLatestListings,
  getListing,
  getPriceInsight,
  getSimilarListings,
  useCall,
} from '@chophien/api';
import {
  CATEGORY,
  cleanLine,
  dataOf,
  formatPricing,
  type ListingDetail,
  listingIdFromSlug,
  mapRemote,
  type Remote,
  videoEmbedUrl,
} from '@chophien/domain';
import { LatestListings, ListingScreen } from '@chophien/ui';
import { lazy, Suspense, useState } from 'react';
import { useParams } from 'react-router-dom';
import { useFavorites } from '../favorite/useFavorites';
import { useJobParts } from '../job/useJobParts';
import type { PreloadArguments } from '../shell/route';
import { useGoBack } from '../shell/useGoBack';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';
import { useSite } from '../site/site';
import { usePhoneReveal } from './usePhoneReveal';
import { useShare } from './useShare';
import { useViewed } from './useViewed';

const ReportListing = lazy(async () => ({
  default: (await import('../report/ReportListing')).ReportListing,
}));
const ContactSeller = lazy(async () => ({
  default: (await import('../inbox/ContactSeller')).ContactSeller,
}));

function describe(listing: ListingDetail): string {
  return cleanLine(`${formatPricing(listing)}, ${listing.location}. ${listing.body}`.slice(0, 160));
}

export async function preloadPage({ params, preload }: PreloadArguments) {
  const id = listingIdFromSlug(params.slug ?? '');
  const [listing] =
    id === null
      ? []
      : await Promise.all([
          preload(getListing, { id }),
          preload(getPriceInsight, { id }),
          preload(getSimilarListings, { classified_id: id }),
        ]);
  if (!listing || !('data' in listing)) await preload(getLatestListings, {});
  else if (listing.data.category_id === CATEGORY.job)
    await preload(getJobEmployer, { id: listing.data.id });
}

function Gone() {
  const latest = dataOf(useCall(getLatestListings, {}));
  return (
    <>
      <NotFound missing="listing" />
      <LatestListings listings={latest?.items} favorites={useFavorites()} />
    </>
  );
}

function Listing({ id, listing }: { id: number; listing: Remote<ListingDetail> }) {
  const { directory } = useSite();
  const loaded = dataOf(listing);
  const insight = useCall(getPriceInsight, { id });
  const similar = useCall(getSimilarListings, { classified_id: id });
  const job = useJobParts(loaded);
  const viewed = useViewed(loaded);
  const [dialog, setDialog] = useState<'message' | 'report'>();
  const close = () => setDialog(undefined);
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
    <>
      <ListingScreen
        listing={listing}
        similar={mapRemote(similar, ({ items }) => items)}
        insight={dataOf(insight)?.insight}
        {...job.screenProps}
        viewed={viewed}
        videoPlayerUrl={videoEmbedUrl(loaded?.video_url ?? '')}
        phone={phone}
        directory={directory}
        favorites={favorites}
        onRevealPhone={reveal}
        onMessage={() => setDialog('message')}
        onReport={() => setDialog('report')}
        onShare={() => loaded && void share(loaded)}
        onBack={goBack}
      />
      <Suspense>
        {dialog === 'message' && loaded && <ContactSeller listing={loaded} onClose={close} />}
        {dialog === 'report' && <ReportListing id={id} onClose={close} />}
        {job.dialog}
      </Suspense>
    </>
  );
}

export function Component() {
  const id = listingIdFromSlug(useParams().slug ?? '');
  const listing = useCall(getListing, id === null ? null : { id });
  if (id === null || statusOf(listing) === 404) return <Gone />;
  return <Listing key={id} id={id} listing={listing} />;
}
