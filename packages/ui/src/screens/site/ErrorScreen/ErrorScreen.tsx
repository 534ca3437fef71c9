import { FAILURE_CODE, type Failure, MESSAGES, PATH } from '@chophien/domain';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';

export interface ErrorScreenProps {
  /** What went wrong. Without it, the general error is shown. */
  failure?: Failure;
  /** Called by "Thử lại". */
  onRetry: () => void;
}

export function ErrorScreen({
  failure = { code: FAILURE_CODE.server, message: MESSAGES.generalError },
  onRetry,
}: ErrorScreenProps) {
  return (
    <Container padded>
      <ErrorState
        level={1}
        title="Không mở được trang này"
        failure={failure}
        onRetry={onRetry}
        action={
          <ButtonLink href={PATH.home} variant="outline">
            Về trang chủ
          </ButtonLink>
        }
      />
    </Container>
  );
}
