import type { Failure, LoginForm } from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { AccountCard } from '../AccountCard/AccountCard';

export interface LoginScreenProps {
  /** Whether a login is under way. */
  busy: boolean;
  /** Why the last one failed. Its fields are `phone` and `password`. */
  failure: Failure | null;
  /** Why the user was sent here, such as an expired login. */
  notice?: string;
  /** The registration page, with a `returnUrl`. */
  registerHref: string;
  /** Called with the text exactly as typed. */
  onSubmit: (form: LoginForm) => void;
}

export function LoginScreen({ busy, failure, notice, registerHref, onSubmit }: LoginScreenProps) {
  const [phone, setPhone] = useState('');
  const [password, setPassword] = useState('');

  return (
    <AccountCard
      alternative={
        <>
          Chưa có tài khoản?{' '}
          <Link href={registerHref} variant="standalone">
            Đăng ký ngay
          </Link>
        </>
      }
    >
      <Stack gap={1}>
        <Heading level={1}>Đăng nhập</Heading>
        <Text tone="muted">Để đăng tin và xem tin đã lưu trên mọi thiết bị.</Text>
      </Stack>
      {notice && !failure && <Alert tone="info">{notice}</Alert>}
      <Form failure={failure} onSubmit={() => onSubmit({ phone, password })}>
        <PhoneField
          label="Số điện thoại"
          name="phone"
          autoComplete="username"
          value={phone}
          onChange={setPhone}
        />
        <PasswordField
          label="Mật khẩu"
          name="password"
          purpose="current"
          value={password}
          onChange={setPassword}
        />
        <Button type="submit" busy={busy} fullWidth>
          Đăng nhập
        </Button>
      </Form>
    </AccountCard>
  );
}
