import { type Failure, type LoginForm, PATH } from '@chophien/domain';
import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Form } from '../../../primitives/Form/Form';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';
import { Stack } from '../../../primitives/Stack/Stack';
import { AccountCard } from '../AccountCard/AccountCard';
import { RememberedAccounts, type RememberedAccountsProps } from './RememberedAccounts';

export interface LoginScreenProps {
  /** Whether a login is under way. */
  busy: boolean;
  /** Why the last one failed. Its fields are `phone` and `password`. */
  failure: Failure | null;
  /** Why the user was sent here, such as an expired login. */
  notice?: string;
  /** The registration page, with a `returnUrl`. */
  registerHref: string;
  /** The page that resets a password, with a `returnUrl`. */
  forgotHref?: string;
  /** The page that logs in by a code. Leave it out where no code can be sent. */
  codeHref?: string;
  /** The accounts that this browser can resume without a password. */
  remembered?: RememberedAccountsProps;
  /** A word from the site's operator, under everything else. */
  siteNotice?: ReactNode;
  /** Called with the text exactly as typed. */
  onSubmit: (form: LoginForm) => void;
}

export function LoginScreen({ forgotHref = PATH.forgotPassword, ...props }: LoginScreenProps) {
  const { failure, notice, codeHref, remembered } = props;
  const [phone, setPhone] = useState('');
  const [password, setPassword] = useState('');

  return (
    <AccountCard
      title="Đăng nhập"
      lead="Để đăng tin và xem tin đã lưu trên mọi thiết bị."
      alternative={{
        question: 'Chưa có tài khoản?',
        label: 'Đăng ký ngay',
        href: props.registerHref,
      }}
      late={
        <>
          {remembered && remembered.phones.length > 0 && <RememberedAccounts {...remembered} />}
          {props.siteNotice}
        </>
      }
    >
      {notice && !failure && <Alert tone="info">{notice}</Alert>}
      <Form failure={failure} onSubmit={() => props.onSubmit({ phone, password })}>
        <PhoneField
          label="Số điện thoại"
          name="phone"
          autoComplete="username"
          value={phone}
          onChange={setPhone}
        />
        <Stack gap={0}>
          <PasswordField
            label="Mật khẩu"
            name="password"
            purpose="current"
            value={password}
            onChange={setPassword}
          />
          <Inline gap={0} justify="end">
            <Link href={forgotHref} variant="standalone">
              Quên mật khẩu?
            </Link>
          </Inline>
        </Stack>
        <Stack gap={2}>
          <Button type="submit" busy={props.busy} fullWidth>
            Đăng nhập
          </Button>
          {codeHref && (
            <ButtonLink href={codeHref} variant="soft" icon={MessageSquareText} fullWidth>
              Dùng mã xác thực
            </ButtonLink>
          )}
        </Stack>
      </Form>
    </AccountCard>
  );
}
