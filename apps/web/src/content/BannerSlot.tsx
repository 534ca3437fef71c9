import { getBanners, type Preload, useCall } from '@chophien/api';
import { BANNER_SLOT, type BannerPage, dataOf } from '@chophien/domain';
import { PromoBanner } from '@chophien/ui';

const inputOf = (page: BannerPage) => ({ id: BANNER_SLOT.main, page });

export function preloadBanners(preload: Preload, page: BannerPage) {
  return preload(getBanners, inputOf(page));
}

/** A page's banner, if one is running. After a navigation it comes late, so mount it below the fold. */
export function BannerSlot({ page }: { page: BannerPage }) {
  const banner = dataOf(useCall(getBanners, inputOf(page)))?.items[0];
  return banner ? <PromoBanner banner={banner} /> : null;
}
