import { PATH } from '@chophien/domain';
import { Building2 } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import type { MyBusinessScreenProps } from './props';

export function NoBusiness({ onJoin }: Pick<MyBusinessScreenProps, 'onJoin'>) {
  const [key, setKey] = useState('');
  const { busy, failure, attempt } = useAttempt(() => setKey(''));

  return (
    <Columns layout="aside" gap={4}>
      <Card>
        <EmptyState
          icon={Building2}
          title="Chưa có hồ sơ doanh nghiệp"
          action={<ButtonLink href={PATH.createBusiness}>Tạo hồ sơ doanh nghiệp</ButtonLink>}
        >
          Xác minh công ty hoặc cửa hàng của bạn để ứng viên biết ai đang tuyển.
        </EmptyState>
      </Card>
      <Card>
        <Section title="Đồng nghiệp đã mời bạn?" size="small">
          <Form failure={failure} onSubmit={() => void attempt(() => onJoin(key))}>
            <Text size="compact" tone="muted">
              Khi tham gia, tin tuyển dụng của bạn sẽ mang tên công ty, và cả nhóm cùng xem được hồ
              sơ ứng tuyển.
            </Text>
            <TextField
              label="Mã mời"
              name="register_key"
              placeholder="XXXX-XXXX-XXXX-XXXX"
              autoComplete="off"
              value={key}
              onChange={setKey}
            />
            <Button type="submit" variant="soft" busy={busy}>
              Tham gia công ty
            </Button>
          </Form>
        </Section>
      </Card>
    </Columns>
  );
}
