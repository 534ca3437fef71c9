import {
  answerLoginChallenge,
  getOtpTypes,
  logIn,
  logInByCode,
  sendOtp,
  useAction,
  useClient,
} from '@chophien/api';
import {
  type Admission,
  type LoginForm,
  MESSAGES,
  OTP_TYPE,
  PATH,
  withReturnUrl,
} from '@chophien/domain';
import { CodeLoginScreen, LoginScreen, SecondFactorScreen } from '@chophien/ui';
import { useLocation, useSearchParams } from 'react-router-dom';
import { LoginNotice } from '../content/Notices';
import { useRuntime } from '../runtime/runtime';
import type { PreloadArguments } from '../shell/route';
import { usePageMeta } from '../shell/usePageMeta';
import { useEnter } from './useEnter';
import { useOtp, useOtpTypes } from './useOtp';
import { useRememberedAccounts } from './useRememberedAccounts';
import { useLeaveWhenAuthorized, useReturnUrl } from './useReturnUrl';
import { useSecondFactor } from './useSecondFactor';
import { useSession } from './useSession';

export const preloadPage = ({ preload }: PreloadArguments) => preload(getOtpTypes, {});

interface FirstFactorProps {
  returnUrl: string;
  onAdmission(admission: Admission): void;
}

function ByPassword({ returnUrl, onAdmission }: FirstFactorProps) {
  const { session } = useRuntime();
  const { isGuest } = useSession();
  const { state } = useLocation();
  const login = useAction(logIn);
  const canSendCode = useOtpTypes()?.some((type) => type !== OTP_TYPE.email) ?? true;
  const byCode = new URLSearchParams({
    method: 'code',
    ...(returnUrl !== PATH.home && { returnUrl }),
  });

  async function submit(form: LoginForm) {
    const { data } = await login.run(form);
    if (data) onAdmission(data);
  }

  return (
    <LoginScreen
      busy={login.busy}
      failure={login.failure}
      notice={
        isGuest && state?.required ? (session.logoutMessage() ?? MESSAGES.notLoggedIn) : undefined
      }
      registerHref={withReturnUrl(PATH.register, returnUrl)}
      forgotHref={withReturnUrl(PATH.forgotPassword, returnUrl)}
      codeHref={canSendCode ? `${PATH.login}?${byCode}` : undefined}
      remembered={useRememberedAccounts()}
      siteNotice={<LoginNotice />}
      onSubmit={(form) => void submit(form)}
    />
  );
}

function ByCode({ returnUrl, onAdmission }: FirstFactorProps) {
  const client = useClient();
  const { view } = useOtp({
    purpose: 'login',
    send: (recipient) => client.load(sendOtp, recipient),
    async verify({ phone, code }) {
      onAdmission(await client.load(logInByCode, { phone, code }));
    },
  });

  return (
    <CodeLoginScreen
      {...view}
      otpTypes={useOtpTypes()}
      passwordHref={withReturnUrl(PATH.login, returnUrl)}
      registerHref={withReturnUrl(PATH.register, returnUrl)}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Đăng nhập' });
  const client = useClient();
  const [query] = useSearchParams();
  const returnUrl = useReturnUrl();
  const enter = useEnter();
  const second = useSecondFactor('login', async (answer) =>
    enter(await client.load(answerLoginChallenge, answer)),
  );
  useLeaveWhenAuthorized(returnUrl);

  if (second.screen) return <SecondFactorScreen {...second.screen} />;
  const FirstFactor = query.get('method') === 'code' ? ByCode : ByPassword;
  return (
    <FirstFactor
      returnUrl={returnUrl}
      onAdmission={(admission) =>
        'token' in admission ? enter(admission) : second.begin(admission)
      }
    />
  );
}
