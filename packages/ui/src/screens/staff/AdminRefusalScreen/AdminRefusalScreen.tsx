import { ADMIN_PATH, PATH } from '@chophien/domain';
import { FileQuestionMark, ShieldX } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

export interface AdminRefusalScreenProps {
  /** Why there is no page: the user is no member of staff, is no administrator, or no such page exists. */
  reason: 'not_staff' | 'not_administrator' | 'no_page';
}

const TEXTS = {
  not_staff: [
    'Trang này dành cho nhân viên',
    'Tài khoản của bạn không có quyền vào khu vực quản trị.',
  ],
  not_administrator: [
    'Trang này dành cho quản trị viên',
    'Nếu công việc cần đến, bạn hãy nhờ một quản trị viên cấp quyền.',
  ],
  no_page: [
    'Không có trang này',
    'Địa chỉ có thể đã bị gõ sai. Bạn hãy chọn một mục trong danh sách các trang.',
  ],
} as const;

export function AdminRefusalScreen({ reason }: AdminRefusalScreenProps) {
  const [title, text] = TEXTS[reason];
  const action =
    reason === 'not_staff' ? (
      <ButtonLink href={PATH.home}>Về trang chủ</ButtonLink>
    ) : (
      <ButtonLink href={ADMIN_PATH.overview}>Về trang tổng quan</ButtonLink>
    );

  return (
    <Container width="reading" padded>
      <EmptyState
        icon={reason === 'no_page' ? FileQuestionMark : ShieldX}
        level={1}
        title={title}
        action={action}
      >
        {text}
      </EmptyState>
    </Container>
  );
}
