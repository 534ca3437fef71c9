import { CATEGORY_TREE } from '../catalog';
import { CATEGORY } from '../category/ids';
import type { PriceInsight } from '../listing/insightSchemas';
import { PAGING } from '../paging/paginate';
import type { SellerProfile } from '../seller/schemas';
import { sampleListings } from './listings';
import { SELLER } from './townHouse';

interface SellerQuery {
  id?: number;
  category_id?: number;
  offset?: number;
  limit?: number;
}

/** The agency that sells `sampleListing`: 22 properties, and two cars. */
export function sampleSellerProfile(query: SellerQuery = {}): SellerProfile {
  const { id = SELLER.id, category_id, offset = 0, limit = PAGING.defaultLimit } = query;
  const all = [
    ...sampleListings({ count: 22, seed: 42, categoryId: CATEGORY.property }),
    ...sampleListings({ count: 2, seed: 43, categoryId: CATEGORY.car }),
  ].map((listing) => ({ ...listing, contact_name: SELLER.name }));
  const within = (rootId?: number) => all.filter((each) => !rootId || each.category_id === rootId);

  return {
    seller: {
      ...SELLER,
      id,
      description:
        'Môi giới nhà phố và căn hộ ở Quận 7, Nhà Bè từ năm 2015.\nTin nào cũng đã xem tận nơi và đối chiếu giấy tờ.',
    },
    categories: CATEGORY_TREE.map((root) => ({
      id: root.id,
      name: root.name,
      total: within(root.id).length,
    })).filter(({ total }) => total > 0),
    items: within(category_id).slice(offset, offset + limit),
    total: within(category_id).length,
  };
}

/** Where the price of `sampleListing` stands. */
export const SAMPLE_PRICE_INSIGHT: PriceInsight = {
  measure: 'price_per_m2',
  currency: 'VND',
  value: 93_269_230,
  low: 88_000_000,
  median: 104_000_000,
  high: 118_000_000,
  count: 36,
  basis: 'Nhà ở tại Quận 7, TP. Hồ Chí Minh',
};
