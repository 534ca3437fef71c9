import { checkPhotoFile, type Failure, PHOTO_MESSAGES, type Self } from '@chophien/domain';
import { Camera } from 'lucide-react';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Button } from '../../../primitives/Button/Button';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { CropDialog } from './CropDialog';

interface AvatarEditorProps {
  self: Self;
  onChange: (file: File | null) => Promise<Failure | null>;
}

export function AvatarEditor({ self, onChange }: AvatarEditorProps) {
  const input = useRef<HTMLInputElement>(null);
  const [picture, setPicture] = useState<ImageBitmap | null>(null);
  const [isRemoving, setRemoving] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  // A decoded photo takes tens of megabytes.
  useEffect(() => () => picture?.close(), [picture]);

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Or choosing the same file again would not count as a change.
    target.value = '';
    if (!file) return;

    const refusal = checkPhotoFile(file);
    setProblem(refusal);
    if (refusal) return;
    await createImageBitmap(file).then(setPicture, () => setProblem(PHOTO_MESSAGES.unreadable));
  }

  function close() {
    setPicture(null);
    setRemoving(false);
    setFailure(null);
  }

  async function save(file: File | null) {
    setBusy(true);
    const refusal = await onChange(file);
    setBusy(false);
    if (refusal) setFailure(refusal);
    else close();
  }

  const progress = { busy, failure, onClose: close };
  return (
    <Stack gap={3}>
      <Inline gap={4} wrap={false}>
        <Avatar name={self.full_name} src={self.avatar_url} size="huge" />
        <Inline gap={2}>
          <Button variant="soft" icon={Camera} onPress={() => input.current?.click()}>
            {self.avatar_url ? 'Đổi ảnh' : 'Chọn ảnh'}
          </Button>
          {self.avatar_url && (
            <Button variant="plain" onPress={() => setRemoving(true)}>
              Gỡ ảnh
            </Button>
          )}
        </Inline>
      </Inline>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/gif"
        aria-label="Tệp ảnh đại diện"
        onChange={(event) => void pick(event)}
      />
      {problem && <Alert tone="critical">{problem}</Alert>}
      {picture && <CropDialog {...progress} picture={picture} onSave={(file) => void save(file)} />}
      {isRemoving && (
        <ConfirmDialog
          {...progress}
          title="Gỡ ảnh đại diện?"
          confirmLabel="Gỡ ảnh"
          critical
          onConfirm={() => void save(null)}
        >
          Ảnh sẽ bị xóa, và mọi người sẽ thấy chữ cái đầu trong tên của bạn.
        </ConfirmDialog>
      )}
    </Stack>
  );
}
