import { ACCOUNT_FAILURE_CODE, type Failure } from '@chophien/domain';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';

/** Offers registration to a phone that has no account. */
export function RegisterRemedy({ failure, href }: { failure: Failure | null; href: string }) {
  if (failure?.code !== ACCOUNT_FAILURE_CODE.phoneUnknown) return null;
  return (
    <ButtonLink href={href} variant="soft" fullWidth>
      Đăng ký tài khoản mới
    </ButtonLink>
  );
}
