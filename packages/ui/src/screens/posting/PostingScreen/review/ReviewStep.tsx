import { type PostingStep, UPLOAD_STATUS, videoEmbedUrl } from '@chophien/domain';
import { Pencil } from 'lucide-react';
import { Alert } from '../../../../primitives/Alert/Alert';
import { Button } from '../../../../primitives/Button/Button';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Text } from '../../../../primitives/Text/Text';
import { useNow } from '../../../../primitives/UiProvider/UiProvider';
import { Article } from '../../../listing/ListingScreen/Article';
import { categoryName } from '../categoryName';
import type { StepProps } from '../props';
import { previewListing } from './preview';
import { sheet } from './ReviewStep.css';

const EDITS: { step: PostingStep; label: string }[] = [
  { step: 'details', label: 'Sửa nội dung' },
  { step: 'pricing', label: 'Sửa giá, địa chỉ' },
];

/** The photos that the preview cannot show. */
function PhotoNotice({ photos }: StepProps) {
  const failed = photos.filter(({ status }) => status === UPLOAD_STATUS.error).length;
  const pending = photos.filter(({ photo }) => !photo).length - failed;
  if (failed > 0) {
    return <Alert tone="caution">Có {failed} ảnh cần tải lên lại ở bước Nội dung.</Alert>;
  }
  return pending > 0 && <Alert tone="info">Tin còn {pending} ảnh đang tải lên.</Alert>;
}

export function ReviewStep(props: StepProps) {
  const { start, place, busy, onGoTo } = props;
  const listing = previewListing(props, useNow());

  return (
    <>
      <Inline gap={2} justify="between">
        <Text tone="muted">
          Người xem sẽ thấy tin như dưới đây, trong mục {categoryName(props)}.
        </Text>
        <Inline gap={2}>
          {EDITS.map(({ step, label }) => (
            <Button
              key={step}
              variant="soft"
              icon={Pencil}
              disabled={busy}
              onPress={() => onGoTo(step)}
            >
              {label}
            </Button>
          ))}
        </Inline>
      </Inline>
      <PhotoNotice {...props} />
      <div className={sheet}>
        <Article
          listing={listing}
          directory={{ categories: start.categories, cities: place.cities }}
          videoPlayerUrl={videoEmbedUrl(listing.video_url ?? '')}
          contact={
            <Text size="compact" tone="muted">
              Người xem có thể nhắn tin{listing.phone && ' hoặc bấm để hiện số điện thoại'}.
            </Text>
          }
        />
      </div>
    </>
  );
}
