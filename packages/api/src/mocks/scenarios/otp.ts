import { HOUR_MS, OTP, SECOND_MS } from '@chophien/domain';
import { register, sendOtp, verifyOtp } from '../../contract/calls';
import { mock } from '../mock';
import type { AccountsScenario } from './accounts';
import { OTP_REFUSALS } from './otpRefusals';

interface SentCode {
  phone: string;
  code: string;
  sentAt: number;
  wrongTries: number;
  used: boolean;
}

/** Codes count up from here, so that each is new and every run has the same ones. */
const FIRST_CODE = 123_456;

/** Codes sent to phones, and the registration that spends their proofs. */
export function otpScenario({ accounts, now }: { accounts: AccountsScenario; now: () => number }) {
  const outbox: SentCode[] = [];
  const proofs = new Map<string, { phone: string; issuedAt: number }>();

  const msUntil = (start: number, seconds: number) => start + seconds * SECOND_MS - now();
  const lastTo = (phone?: string) => outbox.findLast((sent) => sent.phone === phone);

  function sendCode(phone: string) {
    const code = String(FIRST_CODE + outbox.length);
    outbox.push({ phone, code, sentAt: now(), wrongTries: 0, used: false });
  }

  function limitOn(phone: string): Response | undefined {
    const recent = outbox.filter((sent) => sent.phone === phone && now() - sent.sentAt < HOUR_MS);
    const oldest = recent.at(-OTP.sendsPerHour);
    if (oldest) return OTP_REFUSALS.hourlyLimit(oldest.sentAt + HOUR_MS - now());

    const last = recent.at(-1);
    const pause = last ? msUntil(last.sentAt, OTP.resendSeconds) : 0;
    return pause > 0 ? OTP_REFUSALS.justSent(pause) : undefined;
  }

  const handlers = [
    mock.answers(sendOtp, ({ phone = '' }) => {
      const refused = accounts.has(phone) ? OTP_REFUSALS.phoneTaken() : limitOn(phone);
      if (refused) return refused;
      sendCode(phone);
      return { expires_in: OTP.lifetimeSeconds, resend_in: OTP.resendSeconds };
    }),

    mock.answers(verifyOtp, ({ phone, code }) => {
      const sent = lastTo(phone);
      if (!sent || sent.used || msUntil(sent.sentAt, OTP.lifetimeSeconds) <= 0) {
        return OTP_REFUSALS.expired();
      }
      if (code !== sent.code) sent.wrongTries += 1;
      if (sent.wrongTries >= OTP.maxTries) return OTP_REFUSALS.locked();
      if (code !== sent.code) return OTP_REFUSALS.wrong(OTP.maxTries - sent.wrongTries);

      sent.used = true;
      const proof = `proof-${sent.code}`;
      proofs.set(proof, { phone: sent.phone, issuedAt: now() });
      return { proof };
    }),

    mock.answers(register, ({ proof, ...profile }) => {
      const proved = proofs.get(proof);
      const isGood =
        proved?.phone === profile.phone && msUntil(proved.issuedAt, OTP.proofLifetimeSeconds) > 0;
      if (!isGood) return OTP_REFUSALS.proofInvalid();

      proofs.delete(proof);
      const created_at = new Date(now()).toISOString();
      return accounts.startSession(accounts.create({ ...profile, created_at }));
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
