import { type Failure, PHOTO_MESSAGES, type Self } from '@chophien/domain';
import { useEffect, useState } from 'react';
import { PictureField } from '../../../components/PictureField/PictureField';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { CropDialog } from './CropDialog';

interface AvatarEditorProps {
  self: Self;
  onChange: (file: File | null) => Promise<Failure | null>;
}

export function AvatarEditor({ self, onChange }: AvatarEditorProps) {
  const [picture, setPicture] = useState<ImageBitmap | null>(null);
  const [isRemoving, setRemoving] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  // A decoded photo takes tens of megabytes.
  useEffect(() => () => picture?.close(), [picture]);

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
    <>
      <PictureField
        label="Tệp ảnh đại diện"
        preview={<Avatar name={self.full_name} src={self.avatar_url} size="huge" />}
        hasPicture={Boolean(self.avatar_url)}
        onRead={(file) => createImageBitmap(file)}
        unreadable={PHOTO_MESSAGES.unreadable}
        onChange={(read) => (read ? setPicture(read) : setRemoving(true))}
      />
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
    </>
  );
}
