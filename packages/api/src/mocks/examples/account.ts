import { OTP } from '@chophien/domain';
import { SAMPLE_LOGIN_INFO, SAMPLE_SELF } from '@chophien/domain/samples';
import { EXAMPLE_TOKEN, type ExampleInputs, type Examples } from './example';

export const accountExamples = {
  sendOtp: () => ({ expires_in: OTP.lifetimeSeconds, resend_in: OTP.resendSeconds }),
  verifyOtp: () => ({ proof: 'example-proof' }),
  register: ({ phone }) => ({ token: EXAMPLE_TOKEN, phone }),
  logIn: ({ phone }) => ({ token: EXAMPLE_TOKEN, phone }),
  checkPhoneExists: ({ phone }) => ({ exists: phone === SAMPLE_SELF.phone }),
  getSelf: () => SAMPLE_SELF,
  getLoginInfo: () => SAMPLE_LOGIN_INFO,
  logOut: () => ({}),
} satisfies Partial<Examples>;

export const accountInputs: ExampleInputs = {};
