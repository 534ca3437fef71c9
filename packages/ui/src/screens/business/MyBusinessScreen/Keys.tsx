import { formatMoment, type OpenRegisterKey, REGISTER_KEY, toFailure } from '@chophien/domain';
import { KeyRound, X } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { CopyButton } from '../../../primitives/CopyButton/CopyButton';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Confirmation } from '../../staff/parts/Confirmation';
import type { MyBusinessScreenProps } from './props';

interface KeysProps extends Pick<MyBusinessScreenProps, 'onCreateKey' | 'onRevokeKey'> {
  keys: readonly OpenRegisterKey[];
}

function NewKeyDialog({ value, onClose }: { value: string; onClose: () => void }) {
  return (
    <Dialog
      title="Mã mời mới"
      onClose={onClose}
      actions={<Button onPress={onClose}>Đã chép mã</Button>}
    >
      <Stack gap={3}>
        <Inline gap={2} justify="center">
          <Text size="large" weight="strong" tone="brand">
            {value}
          </Text>
          <CopyButton value={value} label="Sao chép mã mời" />
        </Inline>
        <Text>
          Mã chỉ hiện một lần này. Hãy gửi riêng cho đồng nghiệp để họ nhập ở mục “Doanh nghiệp”
          trong tài khoản của mình.
        </Text>
      </Stack>
    </Dialog>
  );
}

export function Keys({ keys, onCreateKey, onRevokeKey }: KeysProps) {
  const [created, setCreated] = useState<string>();
  const [revoking, setRevoking] = useState<OpenRegisterKey>();
  const { busy, failure, attempt } = useAttempt(() => {});

  async function create() {
    setCreated(await onCreateKey());
    return null;
  }

  return (
    <Card>
      <Section title="Mã mời" size="small">
        <Stack gap={3}>
          <Text size="compact" tone="muted">
            {`Mỗi mã cho một người tham gia, trong ${REGISTER_KEY.lifetimeDays} ngày. Họ sẽ đăng tin dưới tên công ty và xem được hồ sơ ứng tuyển của cả nhóm.`}
          </Text>
          {keys.map((key) => (
            <Inline key={key.id} gap={3} justify="between" wrap={false}>
              <div>
                <Text weight="strong">{`Mã có đuôi ${key.ending}`}</Text>
                <Text
                  size="small"
                  tone="muted"
                >{`Chưa dùng, hết hạn ${formatMoment(key.expires_at)}`}</Text>
              </div>
              <Button variant="plain" icon={X} iconOnly onPress={() => setRevoking(key)}>
                {`Hủy mã có đuôi ${key.ending}`}
              </Button>
            </Inline>
          ))}
          {failure && <Alert tone="critical">{failure.message}</Alert>}
          <Inline gap={2}>
            <Button
              icon={KeyRound}
              busy={busy}
              onPress={() => void attempt(() => create().catch(toFailure))}
            >
              Tạo mã mời
            </Button>
          </Inline>
        </Stack>
      </Section>
      {created && <NewKeyDialog value={created} onClose={() => setCreated(undefined)} />}
      {revoking && (
        <Confirmation
          title={`Hủy mã có đuôi ${revoking.ending}?`}
          confirmLabel="Hủy mã"
          cancelLabel="Giữ lại"
          critical
          onConfirm={() => onRevokeKey(revoking.id)}
          onClose={() => setRevoking(undefined)}
        >
          Người đang giữ mã này sẽ không tham gia được nữa.
        </Confirmation>
      )}
    </Card>
  );
}
