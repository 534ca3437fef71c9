import {
  type EditableListing,
  findCategory,
  formatExactPrice,
  formatPricing,
  type ListingDetail,
  type ListingPart,
  PRICE_UNIT_SUFFIX,
  type RootCategory,
} from '@chophien/domain';

export type ListingVersion = EditableListing | ListingDetail;

export const PART_NAMES: Record<ListingPart, string> = {
  category: 'Danh mục',
  title: 'Tiêu đề',
  photos: 'Hình ảnh',
  attributes: 'Thông tin chi tiết',
  body: 'Mô tả',
  video: 'Video',
  price: 'Giá',
  place: 'Địa chỉ',
  contact: 'Liên hệ',
};

const lines = (...texts: (string | null | undefined)[]) => texts.filter(Boolean).join('\n');

/** One part of a listing in words; empty where it has nothing. */
export function describePart(
  part: ListingPart,
  listing: ListingVersion,
  categories: RootCategory[],
): string {
  const { price, new_address, project } = listing;
  switch (part) {
    case 'category': {
      const path = findCategory(categories, listing.subcategory_id ?? listing.category_id);
      return [path?.root.name, path?.child?.name].filter(Boolean).join(' › ');
    }
    case 'title':
    case 'body':
      return listing[part];
    case 'photos':
      return `${listing.images.length} ảnh`;
    case 'attributes':
      return lines(...listing.specs.map(({ label, value }) => `${label}: ${value}`));
    case 'video':
      return listing.video_url ?? '';
    case 'price':
      return listing.salary || price === null || listing.currency === 'USD'
        ? formatPricing(listing)
        : formatExactPrice(price) + PRICE_UNIT_SUFFIX[listing.price_unit];
    case 'place':
      return lines(
        listing.address,
        new_address && `Nay là ${new_address}`,
        project && `Dự án ${project.name}`,
      );
    case 'contact':
      return listing.is_anonymous ? 'Ẩn danh' : (listing.contact_name ?? '');
  }
}
