import { OTP, OTP_TYPE } from '@chophien/domain';
import { SAMPLE_LOGIN_INFO, SAMPLE_SELF } from '@chophien/domain/samples';
import { EXAMPLE_TOKEN, type ExampleInputs, type Examples } from './example';

export const EXAMPLE_PROOF = 'example-proof';

export const codeSent = () => ({ expires_in: OTP.lifetimeSeconds, resend_in: OTP.resendSeconds });

const credential = ({ phone }: { phone: string }) => ({ token: EXAMPLE_TOKEN, phone });

export const accountExamples = {
  getOtpTypes: () => ({ items: Object.values(OTP_TYPE), total: Object.keys(OTP_TYPE).length }),
  sendOtp: codeSent,
  verifyOtp: () => ({ proof: EXAMPLE_PROOF }),
  resendChallengeCode: codeSent,

  register: credential,
  sendRegistrationLink: codeSent,
  checkRegistrationLink: ({ phone }) => ({ phone }),
  registerByLink: credential,
  registerByLinkQuery: credential,
  checkPhoneExists: ({ phone }) => ({ exists: phone === SAMPLE_SELF.phone }),

  logIn: credential,
  logInByCode: credential,
  answerLoginChallenge: () => credential(SAMPLE_SELF),
  resumeLogin: () => ({ phone: SAMPLE_SELF.phone }),

  checkResetCode: ({ phone }) => ({ proof: EXAMPLE_PROOF, phone }),
  answerResetChallenge: () => ({ proof: EXAMPLE_PROOF, phone: SAMPLE_SELF.phone }),
  resetPassword: ({ phone }) => ({ phone }),

  getSelf: () => SAMPLE_SELF,
  getLoginInfo: () => SAMPLE_LOGIN_INFO,
  logOut: () => ({}),
} satisfies Partial<Examples>;

const BY_LINK = { verify_hash: 'link', consent: true };
const CHALLENGED = { challenge: 'challenge' };

export const accountInputs: ExampleInputs = {
  register: { consent: true },
  checkRegistrationLink: { verify_hash: BY_LINK.verify_hash },
  registerByLink: BY_LINK,
  registerByLinkQuery: BY_LINK,
  resendChallengeCode: CHALLENGED,
  answerLoginChallenge: CHALLENGED,
  answerResetChallenge: CHALLENGED,
};
