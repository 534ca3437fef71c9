import {
  AGENCY,
  type Agency,
  agencyFormSchema,
  COMMISSION_PERCENT,
  invalidFields,
  validate,
} from '@chophien/domain';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { Points } from '../parts/Points';
import type { AgentScreenProps } from './props';

const BENEFITS = [
  `Đăng và quản lý tin cho tối đa ${AGENCY.maxMembers} thành viên từ một tài khoản.`,
  'Chuyển tiền cho thành viên, đặt hạn mức và theo dõi chi tiêu của từng người.',
  `Nhận hoa hồng ${COMMISSION_PERCENT}% số tiền thành viên chi từ tài khoản chính, thay cho ưu đãi theo hạng.`,
  'Có trang đại lý công khai với các tin bạn đang đăng.',
];

export function UpgradeForm({
  rejected,
  onAsk,
}: Pick<AgentScreenProps, 'onAsk'> & { rejected: Agency | null }) {
  const [name, setName] = useState(rejected?.name ?? '');
  const [description, setDescription] = useState(rejected?.description ?? '');
  const { busy, failure, attempt } = useAttempt();

  async function send() {
    const checked = validate(agencyFormSchema, { name, description });
    return checked.ok ? onAsk(checked.value) : invalidFields(checked.fields);
  }

  return (
    <>
      {rejected && (
        <Alert tone="caution">{`Yêu cầu trước của bạn bị từ chối với lý do: “${rejected.reason}”. Bạn có thể sửa rồi gửi lại.`}</Alert>
      )}
      <Card>
        <Section title="Đại lý được gì?" size="small">
          <Points items={BENEFITS} />
        </Section>
      </Card>
      <Card>
        <Section title="Đăng ký làm đại lý" size="small">
          <Form failure={failure} onSubmit={() => void attempt(send)}>
            <TextField
              name="name"
              label="Tên đại lý"
              placeholder="Nhà đất Hoàng Long"
              value={name}
              onChange={setName}
            />
            <TextArea
              name="description"
              label="Lời giới thiệu"
              hint="Bạn kinh doanh gì, ở đâu. Nội dung này sẽ hiện trên trang đại lý."
              optional
              limit={AGENCY.descriptionLimit}
              value={description}
              onChange={setDescription}
            />
            <Inline gap={2}>
              <Button type="submit" busy={busy}>
                Gửi yêu cầu
              </Button>
            </Inline>
          </Form>
        </Section>
      </Card>
    </>
  );
}
