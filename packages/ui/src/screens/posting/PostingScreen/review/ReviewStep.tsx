import {
  cleanParagraphs,
  formatExactPrice,
  formatPhone,
  formatPricing,
  type PhotoUpload,
  PRICE_UNIT_SUFFIX,
  type Pricing,
  UPLOAD_STATUS,
} from '@chophien/domain';
import { ListingCard } from '../../../../components/ListingCard/ListingCard';
import { useNow } from '../../../../primitives/UiProvider/UiProvider';
import { categoryName } from '../categoryName';
import type { StepProps } from '../props';
import { addressesOf, previewListing, specsOf } from './preview';
import { Summary } from './Summary';

function describePhotos(photos: PhotoUpload[]): string {
  if (photos.length === 0) return 'Không có ảnh';
  const failed = photos.filter(({ status }) => status === UPLOAD_STATUS.error).length;
  const pending = photos.filter(({ photo }) => !photo).length - failed;
  return [
    `${photos.length} ảnh`,
    pending > 0 ? `, còn ${pending} ảnh đang tải lên` : '',
    failed > 0 ? `, ${failed} ảnh bị lỗi` : '',
  ].join('');
}

function exactPricing(pricing: Pricing): string {
  if (pricing.salary || pricing.price === null) return formatPricing(pricing);
  return formatExactPrice(pricing.price) + PRICE_UNIT_SUFFIX[pricing.price_unit];
}

export function ReviewStep(props: StepProps) {
  const { start, config, values, busy, onGoTo } = props;
  const listing = previewListing(props, useNow());
  const addresses = addressesOf(props);

  return (
    <>
      {/* Inert, as the card's link has nowhere to lead yet. The summary says all that it shows. */}
      <div inert>
        <ListingCard listing={listing} priority />
      </div>
      <Summary
        title="Danh mục"
        busy={busy}
        onEdit={() => onGoTo('category')}
        rows={[{ label: 'Đăng trong', value: categoryName(props), long: true }]}
      />
      <Summary
        title="Nội dung"
        busy={busy}
        onEdit={() => onGoTo('details')}
        rows={[
          { label: 'Tiêu đề', value: listing.title, long: true },
          { label: 'Hình ảnh', value: describePhotos(props.photos) },
          ...specsOf(props),
          { label: 'Mô tả', value: cleanParagraphs(values.body), long: true },
          { label: 'Video', value: values.video_url.trim(), long: true },
        ]}
      />
      <Summary
        title="Giá, địa chỉ và liên hệ"
        busy={busy}
        onEdit={() => onGoTo('pricing')}
        rows={[
          { label: config.price_label, value: exactPricing(listing) },
          { label: 'Địa chỉ', value: addresses.old },
          { label: 'Địa chỉ mới', value: addresses.current },
          { label: 'Dự án', value: addresses.project },
          { label: 'Tên liên hệ', value: values.contact_name },
          { label: 'Điện thoại', value: formatPhone(start.contact?.phone ?? '') },
        ]}
      />
    </>
  );
}
