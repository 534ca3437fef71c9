import { checkPhotoFile, toFailure } from '@chophien/domain';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { Alert } from '../../primitives/Alert/Alert';
import { Button } from '../../primitives/Button/Button';
import { Inline } from '../../primitives/Inline/Inline';
import { Stack } from '../../primitives/Stack/Stack';
import { Text } from '../../primitives/Text/Text';

export interface PictureFieldProps<Picture> {
  /** Names the file input. */
  label: string;
  /** What the buttons call the picture. */
  noun?: 'ảnh' | 'logo';
  /** Shown under the buttons. */
  hint?: string;
  /** The picture as it stands, shown before the buttons. */
  preview?: ReactNode;
  /** Whether there is one to change or remove. */
  hasPicture: boolean;
  /** Uploads or decodes a file of an allowed type and size. It rejects if that fails. */
  onRead: (file: File) => Promise<Picture>;
  /** Said when `onRead` rejects, in place of the failure's own words. */
  unreadable?: string;
  /** Called when reading starts and ends, so that a form can wait for it. */
  onBusyChange?: (busy: boolean) => void;
  /** Called with what was read, or with null to remove the picture. */
  onChange: (picture: Picture | null) => void;
}

export function PictureField<Picture>(props: PictureFieldProps<Picture>) {
  const { label, noun = 'ảnh', hint, preview, hasPicture, unreadable, onRead, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  function reportBusy(isBusy: boolean) {
    setBusy(isBusy);
    props.onBusyChange?.(isBusy);
  }

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Or choosing the same file again would not count as a change.
    target.value = '';
    if (!file) return;

    const refusal = checkPhotoFile(file);
    setProblem(refusal);
    if (refusal) return;
    reportBusy(true);
    await onRead(file).then(onChange, (error) =>
      setProblem(unreadable ?? toFailure(error).message),
    );
    reportBusy(false);
  }

  return (
    <Stack gap={3}>
      <Inline gap={4} wrap={false}>
        {preview}
        <Stack gap={1}>
          <Inline gap={2}>
            <Button
              variant="soft"
              icon={ImagePlus}
              busy={busy}
              onPress={() => input.current?.click()}
            >
              {`${hasPicture ? 'Đổi' : 'Chọn'} ${noun}`}
            </Button>
            {hasPicture && (
              <Button variant="plain" onPress={() => onChange(null)}>{`Gỡ ${noun}`}</Button>
            )}
          </Inline>
          {hint && (
            <Text size="small" tone="muted">
              {hint}
            </Text>
          )}
        </Stack>
      </Inline>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/gif"
        aria-label={label}
        onChange={(event) => void pick(event)}
      />
      {problem && <Alert tone="critical">{problem}</Alert>}
    </Stack>
  );
}
