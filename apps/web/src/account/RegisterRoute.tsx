import {
  checkRegistrationLink,
  getOtpTypes,
  register,
  registerByLink,
  sendOtp,
  sendRegistrationLink,
  useAction,
  useCall,
  useClient,
  verifyOtp,
} from '@chophien/api';
import {
  ACCOUNT_FAILURE_CODE,
  OTP_FAILURE_CODE,
  OTP_TYPE,
  PATH,
  type RegisterForm,
  withReturnUrl,
} from '@chophien/domain';
import { RegisterScreen, type RegisterScreenProps } from '@chophien/ui';
import { useState } from 'react';
import type { PreloadArguments } from '../shell/route';
import { usePageMeta } from '../shell/usePageMeta';
import { useEnter } from './useEnter';
import { useLinkSecret } from './useLinkSecret';
import { useOtp, useOtpTypes } from './useOtp';
import { useLeaveWhenAuthorized, useReturnUrl } from './useReturnUrl';

export const preloadPage = ({ preload }: PreloadArguments) => preload(getOtpTypes, {});

/** From the phone to a code and the profile, or as far as sending a link. */
function useRegistration() {
  const client = useClient();
  const enter = useEnter();
  const registration = useAction(register);
  const otpTypes = useOtpTypes();
  const [wantsLink, setWantsLink] = useState(false);
  // In the way of asking, waiting and resending, a link is like a code.
  const link = useOtp({
    purpose: 'register',
    scope: 'link',
    send: ({ phone }) => client.load(sendRegistrationLink, { phone }),
  }).view;
  const { view, proof, send } = useOtp({
    purpose: 'register',
    send: (recipient) => client.load(sendOtp, recipient),
    verify: async (answer) => (await client.load(verifyOtp, answer)).proof,
  });

  async function submitProfile(form: RegisterForm) {
    const { data, failure } = await registration.run({
      ...form,
      phone: view.phone,
      proof: proof ?? '',
    });
    if (data) enter(data);
    else if (failure?.code === OTP_FAILURE_CODE.proofInvalid)
      send({ type: 'proofRefused', failure });
  }

  function currentStep() {
    if (proof) {
      const { busy, failure } = registration;
      const isProofRefused = failure?.code === OTP_FAILURE_CODE.proofInvalid;
      return { ...view, step: 'profile', busy, failure: isProofRefused ? null : failure } as const;
    }
    if (view.step === 'code') return view;
    if (link.step === 'code') return { ...link, step: 'link' } as const;
    return wantsLink ? link : view;
  }

  function askForLink(phone: string) {
    setWantsLink(true);
    link.onSubmitPhone(phone);
  }

  return {
    ...currentStep(),
    otpTypes,
    onSubmitPhone(phone, type) {
      setWantsLink(false);
      view.onSubmitPhone(phone, type);
    },
    onAskForLink: otpTypes?.includes(OTP_TYPE.sms) ? askForLink : undefined,
    onSubmitProfile: (form) => void submitProfile(form),
  } satisfies Partial<RegisterScreenProps>;
}

/** What an opened link changes on the screen. A bad one only leaves its reason on the first step. */
function useOpenedLink(stopWaiting: () => void) {
  const secret = useLinkSecret();
  const check = useCall(checkRegistrationLink, secret ?? null);
  const registration = useAction(registerByLink);
  const enter = useEnter();
  if (!secret) return {};
  if (check.status === 'loading') return { screen: { step: 'checking' } as const };
  if (check.status === 'error') return { refusal: check.failure };

  const { busy, failure } = registration;
  if (failure?.code === ACCOUNT_FAILURE_CODE.linkInvalid) return { refusal: failure };

  const { phone } = check.data;
  const onSubmitProfile = async (form: RegisterForm) => {
    const { data } = await registration.run({ ...form, ...secret });
    if (!data) return;
    stopWaiting();
    enter(data);
  };
  return { screen: { step: 'profile', phone, busy, failure, onSubmitProfile } as const };
}

export function Component() {
  usePageMeta({ title: 'Đăng ký' });
  const returnUrl = useReturnUrl();
  const props = useRegistration();
  const { screen, refusal } = useOpenedLink(props.onChangePhone);
  useLeaveWhenAuthorized(returnUrl);

  const isBeforeCode = props.step === 'phone' || props.step === 'link';
  return (
    <RegisterScreen
      {...props}
      failure={props.failure ?? ((isBeforeCode && refusal) || null)}
      loginHref={withReturnUrl(PATH.login, returnUrl)}
      {...screen}
    />
  );
}
