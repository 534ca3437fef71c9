import { LISTING_LIMITS } from '@chophien/domain';
import { ClipboardPaste } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../primitives/Button/Button';
import { Card } from '../../../../primitives/Card/Card';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Stack } from '../../../../primitives/Stack/Stack';
import { Text } from '../../../../primitives/Text/Text';
import { TextArea } from '../../../../primitives/TextArea/TextArea';
import { TextDialog } from '../TextDialog';

export function PasteAd({ onPaste }: { onPaste: (text: string) => Promise<void> }) {
  const [open, setOpen] = useState(false);

  return (
    <Card>
      <Inline gap={3} justify="between">
        <Stack gap={0}>
          <Text weight="strong">Đã có tin trên Zalo, Facebook?</Text>
          <Text size="small" tone="muted">
            Dán vào đây để điền sẵn danh mục, giá và địa chỉ.
          </Text>
        </Stack>
        <Button variant="soft" icon={ClipboardPaste} onPress={() => setOpen(true)}>
          Dán tin có sẵn
        </Button>
      </Inline>
      {open && (
        <TextDialog
          title="Dán tin có sẵn"
          action="Điền vào mẫu"
          onSubmit={onPaste}
          onClose={() => setOpen(false)}
          field={(typed) => (
            <TextArea
              {...typed}
              label="Nội dung tin"
              name="text"
              placeholder="Bán Vision 2021 đi 12.000 km, giá 27tr5, xem xe ở Quận 7"
              hint="Chỗ nào chưa rõ sẽ được để trống cho bạn tự điền."
              limit={LISTING_LIMITS.body}
              autoFocus
            />
          )}
        />
      )}
    </Card>
  );
}
