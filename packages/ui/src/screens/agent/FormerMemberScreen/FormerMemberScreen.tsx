import { PATH } from '@chophien/domain';
import { Unlink } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

/** In place of the listings of someone whom the reader may not act for. */
export function FormerMemberScreen() {
  return (
    <Container padded>
      <EmptyState
        icon={Unlink}
        level={1}
        title="Bạn không quản lý tin của người này"
        action={<ButtonLink href={PATH.myListings}>Xem tin của tôi</ButtonLink>}
      >
        Họ không còn là thành viên của bạn, hoặc tài khoản của họ đang bị khóa.
      </EmptyState>
    </Container>
  );
}
