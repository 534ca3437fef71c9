import { changedParts, type EditableListing, type Photo } from '@chophien/domain';
import { ActionBar } from '../../../../components/ActionBar/ActionBar';
import { Alert } from '../../../../primitives/Alert/Alert';
import { Button } from '../../../../primitives/Button/Button';
import { Columns } from '../../../../primitives/Columns/Columns';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Stack } from '../../../../primitives/Stack/Stack';
import { Text } from '../../../../primitives/Text/Text';
import { useNow } from '../../../../primitives/UiProvider/UiProvider';
import type { StepProps } from '../props';
import { previewListing } from '../review/preview';
import { StepCard } from '../StepCard';
import { describePart, PART_NAMES } from './describePart';
import { thumbnail } from './EditConflict.css';

function Photos({ photos }: { photos: Photo[] }) {
  return (
    <Inline gap={1}>
      {photos.map(({ id, url, srcset }, index) => (
        <img
          key={id}
          className={thumbnail}
          src={url}
          srcSet={srcset || undefined}
          sizes="56px"
          alt={`Ảnh ${index + 1}`}
        />
      ))}
    </Inline>
  );
}

/** Sets the version that was saved elsewhere beside this one, wherever they differ. */
export function EditConflict({ saved, ...draft }: StepProps & { saved: EditableListing }) {
  const versions = [
    { name: 'Bản đã lưu', listing: saved },
    { name: 'Bản của bạn', listing: previewListing(draft, useNow()) },
  ];

  return (
    <>
      <Alert tone="caution">
        Thay đổi của bạn chưa được lưu. Bạn hãy so sánh rồi chọn một bản; bản còn lại sẽ bị bỏ.
      </Alert>
      {changedParts(draft, saved).map((part) => (
        <StepCard key={part} title={PART_NAMES[part]}>
          <Columns layout="halves" gap={4}>
            {versions.map(({ name, listing }) => (
              <Stack key={name} gap={1}>
                <Text size="small" tone="muted" weight="strong">
                  {name}
                </Text>
                <Text keepBreaks>
                  {describePart(part, listing, draft.start.categories) || 'Để trống'}
                </Text>
                {part === 'photos' && <Photos photos={listing.images} />}
              </Stack>
            ))}
          </Columns>
        </StepCard>
      ))}
      <ActionBar>
        <Button variant="outline" onPress={draft.onRestart}>
          Lấy bản đã lưu
        </Button>
        <Button onPress={draft.onKeepMine}>Giữ bản của tôi</Button>
      </ActionBar>
    </>
  );
}
