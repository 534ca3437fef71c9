import { checkPhotoFile, type Photo, toFailure } from '@chophien/domain';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, useRef, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';

interface PictureFieldProps {
  picture: Photo | null;
  busy: boolean;
  onBusy: (busy: boolean) => void;
  onUpload: (file: File) => Promise<Photo>;
  onChange: (picture: Photo | null) => void;
}

export function PictureField({ picture, busy, onBusy, onUpload, onChange }: PictureFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Or choosing the same file again would not count as a change.
    target.value = '';
    if (!file) return;

    const refusal = checkPhotoFile(file);
    setProblem(refusal);
    if (refusal) return;
    onBusy(true);
    await onUpload(file).then(onChange, (error: unknown) => setProblem(toFailure(error).message));
    onBusy(false);
  }

  return (
    <>
      <Inline gap={2}>
        <Button variant="soft" icon={ImagePlus} busy={busy} onPress={() => input.current?.click()}>
          {picture ? 'Đổi ảnh' : 'Thêm ảnh'}
        </Button>
        {picture && (
          <Button variant="plain" onPress={() => onChange(null)}>
            Gỡ ảnh
          </Button>
        )}
      </Inline>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/gif"
        aria-label="Tệp ảnh của biểu ngữ"
        onChange={(event) => void pick(event)}
      />
      {problem && <Alert tone="critical">{problem}</Alert>}
    </>
  );
}
