import { formatExactPrice } from '@chophien/domain';
import { Download, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { ProfileScreenProps } from './props';
import { Row, Rows, Verb } from './Rows';

export function OwnData({ wallet, exporting, onExport, onDeleteAccount }: ProfileScreenProps) {
  const [isAsking, setAsking] = useState(false);
  const balance = wallet ? wallet.main_balance + wallet.promotional_balance : 0;

  function confirm() {
    setAsking(false);
    onDeleteAccount(balance);
  }

  return (
    <Rows title="Dữ liệu của bạn">
      <Row
        icon={Download}
        title="Bản sao dữ liệu"
        detail="Hồ sơ, tin đăng và tin nhắn, trong một tệp JSON"
      >
        <Button variant="outline" busy={exporting} onPress={onExport}>
          <Verb of="dữ liệu">Tải về</Verb>
        </Button>
      </Row>
      <Row icon={UserRoundX} title="Xóa tài khoản" detail="Xóa vĩnh viễn, không thể khôi phục">
        <Button variant="outline" onPress={() => setAsking(true)}>
          <Verb of="tài khoản">Xóa</Verb>
        </Button>
      </Row>
      {isAsking && (
        <ConfirmDialog
          title="Xóa tài khoản này?"
          confirmLabel={balance > 0 ? 'Xóa và bỏ số dư' : 'Xóa vĩnh viễn'}
          cancelLabel="Giữ lại"
          critical
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <Stack gap={2}>
            {balance > 0 && (
              <Alert tone="caution">{`Ví của bạn còn ${formatExactPrice(balance)}. Nếu xóa tài khoản, bạn sẽ mất số dư này cùng điểm thưởng và các dịch vụ đang dùng.`}</Alert>
            )}
            <Text>
              Hồ sơ, tin đăng, ảnh, tin nhắn và tin đã lưu của bạn sẽ bị xóa ngay, và không thể khôi
              phục. Nếu cần giữ lại, bạn hãy tải dữ liệu về trước.
            </Text>
            <Text tone="muted">
              Chứng từ kế toán được giữ lại, nhưng không còn gắn với tên bạn. Số điện thoại của bạn
              có thể đăng ký tài khoản mới.
            </Text>
          </Stack>
        </ConfirmDialog>
      )}
    </Rows>
  );
}
