import { register, useAction } from '@chophien/api';
import { OTP_FAILURE_CODE, PATH, type RegisterForm, withReturnUrl } from '@chophien/domain';
import { RegisterScreen } from '@chophien/ui';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';
import { useOtp } from './useOtp';
import { useLeaveWhenAuthorized, useReturnUrl } from './useReturnUrl';

const VIEWS = {
  enteringPhone: { step: 'phone', busy: false },
  sending: { step: 'phone', busy: true },
  enteringCode: { step: 'code', busy: false },
  resending: { step: 'code', busy: true },
  verifying: { step: 'code', busy: true },
  verified: { step: 'profile', busy: false },
} as const;

export function Component() {
  usePageMeta({ title: 'Đăng ký' });
  const { session } = useRuntime();
  const { features } = useSite().config;
  const returnUrl = useReturnUrl();
  const { snapshot, send, resendSeconds } = useOtp('register');
  const registration = useAction(register);
  useLeaveWhenAuthorized(returnUrl);

  const { phone, proof } = snapshot.context;
  const { step, busy } = VIEWS[snapshot.value];
  const isProofRefused = registration.failure?.code === OTP_FAILURE_CODE.proofInvalid;
  const profileFailure = isProofRefused ? null : registration.failure;

  async function submitProfile(form: RegisterForm) {
    const { data: credential, failure } = await registration.run({
      ...form,
      phone,
      proof: proof ?? '',
    });
    if (credential) session.actor.send({ type: 'loggedIn', credential });
    else if (failure?.code === OTP_FAILURE_CODE.proofInvalid)
      send({ type: 'proofRefused', failure });
  }

  return (
    <RegisterScreen
      step={step}
      phone={phone}
      busy={busy || registration.busy}
      failure={step === 'profile' ? profileFailure : snapshot.context.failure}
      resendSeconds={resendSeconds}
      loginHref={withReturnUrl(PATH.login, returnUrl)}
      outboxHref={features.demo ? '/dev/outbox' : undefined}
      onSubmitPhone={(typed) => send({ type: 'submitPhone', phone: typed })}
      onSubmitCode={(code) => send({ type: 'submitCode', code })}
      onResend={() => send({ type: 'resend' })}
      onChangePhone={() => send({ type: 'changePhone' })}
      onSubmitProfile={(form) => void submitProfile(form)}
    />
  );
}
