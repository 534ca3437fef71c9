import { MESSAGES, type PhotoUpload } from '@chophien/domain';
import { RotateCw, X } from 'lucide-react';
import { Button } from '../../primitives/Button/Button';
import { Text } from '../../primitives/Text/Text';
import * as styles from './PhotoUploader.css';

interface FailedPhotoProps {
  upload: PhotoUpload;
  onRetry: () => void;
  onRemove: () => void;
}

/** A row rather than a tile, so that the cause has room to be read. */
export function FailedPhoto({ upload, onRetry, onRemove }: FailedPhotoProps) {
  return (
    <li className={styles.failed}>
      <div className={styles.failedText} role="alert">
        <Text size="compact" weight="strong" lines={1}>
          {upload.name}
        </Text>
        <Text size="small" tone="critical">
          {upload.error ?? MESSAGES.generalError}
        </Text>
      </div>
      {upload.retryable && (
        <Button variant="plain" icon={RotateCw} iconOnly onPress={onRetry}>
          Thử lại {upload.name}
        </Button>
      )}
      <Button variant="plain" icon={X} iconOnly onPress={onRemove}>
        Bỏ {upload.name}
      </Button>
    </li>
  );
}
