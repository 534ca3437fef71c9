import { ACCOUNT_FAILURE_CODE, type Failure, PATH } from '@chophien/domain';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Form } from '../../../primitives/Form/Form';
import { AccountCard } from '../AccountCard/AccountCard';
import { Contact } from '../steps/Contact';

export interface ConfirmEmailScreenProps {
  /** The page was opened without its secret, as happens on a reload. */
  linkMissing: boolean;
  /** Whether the confirmation is under way. */
  busy: boolean;
  /** Why it failed. */
  failure: Failure | null;
  /** The address, once it is confirmed. */
  confirmed: string | null;
  /** Called by the button. Opening the link does nothing, since mail filters open links too. */
  onConfirm: () => void;
}

export function ConfirmEmailScreen({ confirmed, failure, ...props }: ConfirmEmailScreenProps) {
  if (confirmed) {
    return (
      <AccountCard
        title="Đã xác nhận e-mail"
        lead={
          <>
            <Contact>{confirmed}</Contact> nay là e-mail của tài khoản.
          </>
        }
      >
        <ButtonLink href={PATH.profile} fullWidth>
          Xem hồ sơ
        </ButtonLink>
      </AccountCard>
    );
  }
  if (props.linkMissing || failure?.code === ACCOUNT_FAILURE_CODE.linkInvalid) {
    return (
      <AccountCard
        title="Liên kết không dùng được"
        lead={failure?.message ?? 'Bạn hãy mở lại liên kết trong e-mail, hoặc lấy liên kết mới.'}
      >
        <ButtonLink href={PATH.changeEmail} fullWidth>
          Lấy liên kết mới
        </ButtonLink>
      </AccountCard>
    );
  }
  return (
    <AccountCard
      title="Xác nhận e-mail"
      lead="Chỉ xác nhận nếu chính bạn vừa thêm địa chỉ này vào tài khoản của mình."
    >
      <Form failure={failure} onSubmit={props.onConfirm}>
        <Button type="submit" busy={props.busy} fullWidth>
          Xác nhận e-mail
        </Button>
      </Form>
    </AccountCard>
  );
}
