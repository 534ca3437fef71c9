import type { ContentPreview, Remote } from '@chophien/domain';
import { Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';

export const MARKDOWN_HINT =
  'Viết ## cho tiêu đề phụ, **chữ đậm**, - cho danh sách và [chữ](địa chỉ) cho liên kết.';

interface PreviewButtonProps {
  preview: Remote<ContentPreview>;
  onOpen: () => void;
  children: (preview: ContentPreview, close: () => void) => ReactNode;
}

export function PreviewButton({ preview, onOpen, children }: PreviewButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);

  function open() {
    onOpen();
    setOpen(true);
  }

  return (
    <>
      <Button variant="outline" icon={Eye} onPress={open}>
        Xem trước
      </Button>
      {isOpen && (
        <Dialog title="Xem trước" onClose={close}>
          {preview.status === 'ready' && children(preview.data, close)}
          {preview.status === 'error' && (
            <ErrorState level={3} failure={preview.failure} onRetry={preview.retry} />
          )}
          {preview.status === 'loading' && (
            <Stack gap={3}>
              <Skeleton width="half" />
              <Skeleton />
              <Skeleton width="long" />
            </Stack>
          )}
        </Dialog>
      )}
    </>
  );
}
