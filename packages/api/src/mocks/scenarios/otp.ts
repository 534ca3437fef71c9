import { HOUR_MS, OTP, type OtpPurpose, SECOND_MS } from '@chophien/domain';
import {
  checkResetCode,
  logInByCode,
  register,
  resetPassword,
  sendOtp,
  verifyOtp,
} from '../../contract/calls';
import { mock } from '../mock';
import type { AccountsScenario } from './accounts';
import { OTP_REFUSALS } from './otpRefusals';

interface Claim {
  phone: string;
  purpose: OtpPurpose;
}

interface SentCode extends Claim {
  code: string;
  sentAt: number;
  wrongTries: number;
  used: boolean;
}

/** Codes count up from here, so that each is new and every run has the same ones. */
const FIRST_CODE = 123_456;

/** Codes sent to phones, and the registration, login and reset that spend them. */
export function otpScenario({ accounts, now }: { accounts: AccountsScenario; now: () => number }) {
  const outbox: SentCode[] = [];
  const proofs = new Map<string, Claim & { issuedAt: number }>();

  const msUntil = (start: number, seconds: number) => start + seconds * SECOND_MS - now();

  function sendCode(phone: string, purpose: OtpPurpose = 'register') {
    const code = String(FIRST_CODE + outbox.length);
    outbox.push({ phone, purpose, code, sentAt: now(), wrongTries: 0, used: false });
  }

  function limitOn(phone: string): Response | undefined {
    const recent = outbox.filter((sent) => sent.phone === phone && now() - sent.sentAt < HOUR_MS);
    const oldest = recent.at(-OTP.sendsPerHour);
    if (oldest) return OTP_REFUSALS.hourlyLimit(oldest.sentAt + HOUR_MS - now());

    const last = recent.at(-1);
    const pause = last ? msUntil(last.sentAt, OTP.resendSeconds) : 0;
    return pause > 0 ? OTP_REFUSALS.justSent(pause) : undefined;
  }

  /** Uses up a right code, or answers its refusal. */
  function refuseCode({ phone, purpose }: Claim, code: string): Response | undefined {
    const sent = outbox.findLast((each) => each.phone === phone && each.purpose === purpose);
    if (!sent || sent.used || msUntil(sent.sentAt, OTP.lifetimeSeconds) <= 0) {
      return OTP_REFUSALS.expired();
    }
    if (code !== sent.code) sent.wrongTries += 1;
    if (sent.wrongTries >= OTP.maxTries) return OTP_REFUSALS.locked();
    if (code !== sent.code) return OTP_REFUSALS.wrong(OTP.maxTries - sent.wrongTries);
    sent.used = true;
    return undefined;
  }

  function exchangeCode(claim: Claim, code: string) {
    const refused = refuseCode(claim, code);
    if (refused) return refused;
    const proof = `proof-${code}`;
    proofs.set(proof, { ...claim, issuedAt: now() });
    return { proof, phone: claim.phone };
  }

  function redeemProof({ phone, purpose }: Claim, proof: string): boolean {
    const proved = proofs.get(proof);
    const isGood =
      proved?.phone === phone &&
      proved.purpose === purpose &&
      msUntil(proved.issuedAt, OTP.proofLifetimeSeconds) > 0;
    return isGood && proofs.delete(proof);
  }

  const handlers = [
    mock.answers(sendOtp, ({ phone = '', purpose }) => {
      if (purpose === 'register' && accounts.has(phone)) return OTP_REFUSALS.phoneTaken();
      if (purpose !== 'register' && !accounts.has(phone)) return OTP_REFUSALS.phoneUnknown();
      const refused = limitOn(phone);
      if (refused) return refused;
      sendCode(phone, purpose);
      return { expires_in: OTP.lifetimeSeconds, resend_in: OTP.resendSeconds };
    }),

    mock.answers(verifyOtp, ({ phone = '', code }) =>
      exchangeCode({ phone, purpose: 'register' }, code),
    ),

    mock.answers(register, ({ proof, ...profile }) => {
      if (!redeemProof({ ...profile, purpose: 'register' }, proof))
        return OTP_REFUSALS.proofInvalid();
      const created_at = new Date(now()).toISOString();
      return accounts.startSession(accounts.create({ ...profile, created_at }));
    }),

    mock.answers(
      logInByCode,
      ({ phone, code }) =>
        refuseCode({ phone, purpose: 'login' }, code) ??
        accounts.startSession(accounts.find(phone)),
    ),

    mock.answers(checkResetCode, ({ phone, code }) =>
      exchangeCode({ phone, purpose: 'reset' }, code),
    ),

    mock.answers(resetPassword, ({ phone, proof, password }) => {
      const self = accounts.find(phone);
      if (!self || !redeemProof({ phone, purpose: 'reset' }, proof))
        return OTP_REFUSALS.proofInvalid();
      accounts.resetPassword(self, password);
      return { phone };
    }),
  ];

  return {
    handlers,
    /** Sends a code outside the limits, as if it had been asked for earlier. */
    sendCode,
    /** The codes that went out, oldest first. */
    outbox: () => outbox.map(({ phone, code }) => ({ phone, code })),
  };
}
