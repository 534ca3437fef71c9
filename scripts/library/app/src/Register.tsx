import { register, useAction } from '@chophien/api';
import { PATH } from '@chophien/domain';
import { Alert, RegisterScreen } from '@chophien/ui';
import { useOtp } from './useOtp.js';

const VIEWS = {
  enteringPhone: { step: 'phone', busy: false },
  sending: { step: 'phone', busy: true },
  enteringCode: { step: 'code', busy: false },
  resending: { step: 'code', busy: true },
  verifying: { step: 'code', busy: true },
  verified: { step: 'profile', busy: false },
} as const;

export function Register() {
  const { snapshot, send, resendSeconds } = useOtp();
  const registration = useAction(register);
  const { phone, proof, failure } = snapshot.context;
  const { step, busy } = VIEWS[snapshot.value];

  if (registration.data) {
    return <Alert tone="positive">Đã tạo tài khoản cho số {registration.data.phone}.</Alert>;
  }
  return (
    <RegisterScreen
      step={step}
      phone={phone}
      busy={busy || registration.busy}
      failure={registration.failure ?? failure}
      resendSeconds={resendSeconds}
      loginHref={PATH.login}
      onSubmitPhone={(typed) => send({ type: 'submitPhone', phone: typed })}
      onSubmitCode={(code) => send({ type: 'submitCode', code })}
      onResend={() => send({ type: 'resend' })}
      onChangePhone={() => send({ type: 'changePhone' })}
      onSubmitProfile={(form) => void registration.run({ ...form, phone, proof: proof ?? '' })}
    />
  );
}
