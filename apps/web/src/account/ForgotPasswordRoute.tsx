import {
  answerResetChallenge,
  checkResetCode,
  getOtpTypes,
  resetPassword,
  sendOtp,
  useAction,
  useClient,
} from '@chophien/api';
import { dataOf, OTP_FAILURE_CODE, PATH, withReturnUrl } from '@chophien/domain';
import { ForgotPasswordScreen, SecondFactorScreen } from '@chophien/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import type { PreloadArguments } from '../shell/route';
import { usePageMeta } from '../shell/usePageMeta';
import { PASSWORD_RESET_MESSAGE } from './createSession';
import { forgetToken, readCredentials } from './tokens';
import { useOtp, useOtpTypes } from './useOtp';
import { useReturnUrl } from './useReturnUrl';
import { useSecondFactor } from './useSecondFactor';
import { useSession } from './useSession';

export const preloadPage = ({ preload }: PreloadArguments) => preload(getOtpTypes, {});

/** Gives the function that leads from a finished reset to the login page. */
function useLeaveAfterReset(loginUrl: string) {
  const { session, storage, toasts } = useRuntime();
  const self = dataOf(useSession().self);
  const navigate = useNavigate();

  return (mainPhone: string) => {
    if (self?.phone === mainPhone) return session.leave('passwordReset', loginUrl);
    const ended = readCredentials(storage).find(({ phone }) => phone === mainPhone);
    if (ended) forgetToken(storage, ended.token);
    toasts.show({ tone: 'positive', message: PASSWORD_RESET_MESSAGE });
    void navigate(loginUrl, { replace: true });
  };
}

export function Component() {
  usePageMeta({ title: 'Quên mật khẩu' });
  const client = useClient();
  const returnUrl = useReturnUrl();
  const loginUrl = withReturnUrl(PATH.login, returnUrl);
  const leave = useLeaveAfterReset(loginUrl);
  const otpTypes = useOtpTypes();
  const reset = useAction(resetPassword);
  const [proved, setProved] = useState<{ phone: string; proof: string } | null>(null);

  const second = useSecondFactor('reset', async (answer) =>
    setProved(await client.load(answerResetChallenge, answer)),
  );
  const { view } = useOtp({
    purpose: 'reset',
    send: (recipient) => client.load(sendOtp, recipient),
    async verify({ phone, code }) {
      const answer = await client.load(checkResetCode, { phone, code });
      if ('proof' in answer) setProved(answer);
      else second.begin(answer);
    },
  });

  function startOver() {
    setProved(null);
    second.cancel();
    view.onChangePhone();
  }

  async function submitPassword(password: string) {
    if (!proved) return;
    const { data, failure } = await reset.run({ ...proved, password });
    if (data) leave(data.phone);
    else if (failure?.code === OTP_FAILURE_CODE.proofInvalid) startOver();
  }

  if (second.screen && !proved)
    return <SecondFactorScreen {...second.screen} onChangePhone={startOver} />;

  const lateProof = reset.failure?.code === OTP_FAILURE_CODE.proofInvalid ? reset.failure : null;
  const progress = proved
    ? ({
        step: 'password',
        phone: proved.phone,
        busy: reset.busy,
        failure: lateProof ? null : reset.failure,
      } as const)
    : { failure: view.failure ?? (view.step === 'phone' ? lateProof : null) };
  return (
    <ForgotPasswordScreen
      {...view}
      {...progress}
      otpTypes={otpTypes}
      loginHref={loginUrl}
      registerHref={withReturnUrl(PATH.register, returnUrl)}
      onSubmitPassword={(password) => void submitPassword(password)}
    />
  );
}
