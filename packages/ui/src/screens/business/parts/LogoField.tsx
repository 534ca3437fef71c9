import { checkPhotoFile, type Photo, toFailure } from '@chophien/domain';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, useRef, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { BusinessLogo } from './BusinessLogo';

interface LogoFieldProps {
  url: string | null;
  busy: boolean;
  onBusyChange: (busy: boolean) => void;
  onUpload: (file: File) => Promise<Photo>;
  onChange: (logo: Photo | null) => void;
}

export function LogoField({ url, busy, onBusyChange, onUpload, onChange }: LogoFieldProps) {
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
    onBusyChange(true);
    await onUpload(file).then(onChange, (error) => setProblem(toFailure(error).message));
    onBusyChange(false);
  }

  return (
    <Stack gap={3}>
      <Inline gap={4} wrap={false}>
        <BusinessLogo src={url} />
        <Stack gap={1}>
          <Inline gap={2}>
            <Button
              variant="soft"
              icon={ImagePlus}
              busy={busy}
              onPress={() => input.current?.click()}
            >
              {url ? 'Đổi logo' : 'Chọn logo'}
            </Button>
            {url && (
              <Button variant="plain" onPress={() => onChange(null)}>
                Gỡ logo
              </Button>
            )}
          </Inline>
          <Text size="small" tone="muted">
            Không bắt buộc. Ảnh JPG, PNG hoặc GIF dưới 10 MB.
          </Text>
        </Stack>
      </Inline>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/gif"
        aria-label="Tệp logo"
        onChange={(event) => void pick(event)}
      />
      {problem && <Alert tone="critical">{problem}</Alert>}
    </Stack>
  );
}
