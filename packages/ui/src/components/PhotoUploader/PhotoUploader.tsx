import { PHOTO, type PhotoUpload, UPLOAD_STATUS } from '@chophien/domain';
import { Camera, ImagePlus } from 'lucide-react';
import { type ChangeEvent, useRef } from 'react';
import { Button } from '../../primitives/Button/Button';
import { FieldGroup, type FieldProps } from '../../primitives/Field/Field';
import { useFieldError } from '../../primitives/Form/formErrors';
import { Icon } from '../../primitives/Icon/Icon';
import { Stack } from '../../primitives/Stack/Stack';
import { Text } from '../../primitives/Text/Text';
import { FailedPhoto } from './FailedPhoto';
import { PhotoGrid } from './PhotoGrid';
import * as styles from './PhotoUploader.css';
import { useIncomingFiles } from './useIncomingFiles';

export interface PhotoUploaderProps extends FieldProps {
  /** Every picked photo, in order. The first that has not failed is the cover. */
  photos: readonly PhotoUpload[];
  /** Called with whatever was picked, dropped or pasted. The caller judges the files. */
  onAdd: (files: File[]) => void;
  /** Called to send a failed photo again. */
  onRetry: (key: string) => void;
  /** Called to take a photo out, in any status. */
  onRemove: (key: string) => void;
  /** Called with the index in `photos` that a photo should end up at. */
  onMove: (key: string, toIndex: number) => void;
}

export function PhotoUploader(props: PhotoUploaderProps) {
  const { photos, onAdd, onRetry, onRemove, onMove, ...field } = props;
  const { error, markEdited } = useFieldError(field);
  const input = useRef<HTMLInputElement>(null);
  const camera = useRef<HTMLInputElement>(null);
  const dropProps = useIncomingFiles(add);
  const failed = photos.filter(({ status }) => status === UPLOAD_STATUS.error);
  const kept = photos.filter(({ status }) => status !== UPLOAD_STATUS.error);

  function add(files: File[]) {
    markEdited();
    onAdd(files);
  }

  function addPicked({ target }: ChangeEvent<HTMLInputElement>) {
    const files = Array.from(target.files ?? []);
    // Emptied, so that picking the same file again is still a change.
    target.value = '';
    if (files.length > 0) add(files);
  }

  /** The pressed button is about to disappear, and would take focus with it. */
  function actOn(key: string, action: (key: string) => void) {
    input.current?.focus({ preventScroll: true });
    markEdited();
    action(key);
  }

  return (
    <FieldGroup
      {...field}
      error={error}
      counter={{ length: kept.length, limit: PHOTO.maxPerListing }}
    >
      <div {...dropProps}>
        <Stack gap={2}>
          <div className={styles.add}>
            <Icon of={ImagePlus} size="huge" />
            <Text weight="strong">Thêm ảnh</Text>
            <Text size="small" tone="muted">
              JPG, PNG hoặc GIF, dưới 10 MB.
              <span className={styles.pointerOnly}> Có thể kéo thả hoặc dán ảnh vào đây.</span>
            </Text>
            <input
              ref={input}
              className={styles.fileInput}
              type="file"
              accept="image/*"
              multiple
              aria-label="Thêm ảnh"
              // The browser's own tooltip is in the browser's language.
              title=""
              onChange={addPicked}
            />
          </div>
          {/* Android's photo picker has no way to the camera. */}
          <div className={styles.touchOnly}>
            <Button
              variant="outline"
              icon={Camera}
              fullWidth
              onPress={() => camera.current?.click()}
            >
              Chụp ảnh
            </Button>
            <input
              ref={camera}
              hidden
              type="file"
              accept="image/*"
              capture="environment"
              onChange={addPicked}
            />
          </div>
          {kept.length > 0 && (
            <PhotoGrid
              uploads={kept}
              onMove={(key, target) => onMove(key, photos.indexOf(target))}
              onRemove={(key) => actOn(key, onRemove)}
            />
          )}
          {failed.length > 0 && (
            <Stack as="ul" gap={2}>
              {failed.map((upload) => (
                <FailedPhoto
                  key={upload.key}
                  upload={upload}
                  onRetry={() => actOn(upload.key, onRetry)}
                  onRemove={() => actOn(upload.key, onRemove)}
                />
              ))}
            </Stack>
          )}
        </Stack>
      </div>
    </FieldGroup>
  );
}
