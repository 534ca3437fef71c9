import { MESSAGES, PATH } from '@chophien/domain';
import { LockKeyhole } from 'lucide-react';
import { Waiting } from '../../../components/Waiting/Waiting';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

export interface LoginRequiredScreenProps {
  /** A stored login is still being checked. */
  checking?: boolean;
  /** The login page, with a `returnUrl`. */
  loginHref?: string;
}

export function LoginRequiredScreen({
  checking,
  loginHref = PATH.login,
}: LoginRequiredScreenProps) {
  if (checking) return <Waiting>Đang kiểm tra đăng nhập…</Waiting>;

  return (
    <Container padded>
      <EmptyState
        level={1}
        icon={LockKeyhole}
        title={MESSAGES.notLoggedIn}
        action={<ButtonLink href={loginHref}>Đăng nhập</ButtonLink>}
      >
        Sau khi đăng nhập, bạn sẽ được đưa trở lại trang này.
      </EmptyState>
    </Container>
  );
}
