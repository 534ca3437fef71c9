import { assign, setup } from 'xstate';
import * as z from 'zod/mini';
import { phoneSchema } from '../account/forms';
import { normalizePhone } from '../account/phone';
import { effect } from '../failure/effect';
import { type Failure, invalidFields, toFailure } from '../failure/failure';
import { validate } from '../failure/validate';
import { type OtpPurpose, type OtpType, otpCodeSchema } from './rules';

export interface OtpRecipient {
  /** After `resume` it may also be an e-mail address, or the server's hint at a contact. */
  phone: string;
  purpose: OtpPurpose;
  type?: OtpType;
  /** The challenge of a second factor that the code answers. */
  challenge?: string;
}

/** A code that went out. `resendAt` is a deadline, in milliseconds. */
export type SentCode = Omit<OtpRecipient, 'purpose'> & { resendAt: number };

interface OtpContext extends OtpRecipient {
  code: string;
  sent: SentCode | null;
  proof: string | null;
  failure: Failure | null;
}

export type OtpEvent =
  | { type: 'submitPhone'; phone: string; by?: OtpType }
  | { type: 'submitCode'; code: string }
  /** A code is on its way already: the page was reloaded, or another call has sent it. */
  | { type: 'resume'; sent: SentCode }
  | { type: 'resend' }
  | { type: 'changePhone' }
  | { type: 'proofRefused'; failure: Failure };

const addressOf = ({ phone, type, challenge }: Omit<OtpRecipient, 'purpose'>) => ({
  phone,
  type,
  challenge,
});

function faultOf(name: string, schema: z.ZodMiniType, text: string): Failure | null {
  const checked = validate(z.object({ [name]: schema }), { [name]: text });
  return checked.ok ? null : invalidFields(checked.fields);
}

const otpSetup = setup({
  types: {} as { context: OtpContext; events: OtpEvent; input: { purpose: OtpPurpose } },
  actors: {
    sendCode: effect<{ resendAt: number }, OtpRecipient>('sendCode'),
    /** Gives no proof where the code itself does the deed, as in logging in. */
    verifyCode: effect<{ proof?: string }, OtpRecipient & { code: string }>('verifyCode'),
  },
  guards: {
    isNotAPhone: ({ event }) => 'phone' in event && normalizePhone(event.phone) === null,
    hasCodeAlready: ({ context, event }) =>
      event.type === 'submitPhone' &&
      normalizePhone(event.phone) === context.sent?.phone &&
      event.by === context.sent.type,
    isWholeCode: ({ event }) => 'code' in event && validate(otpCodeSchema, event.code).ok,
  },
  actions: {
    clearFailure: assign({ failure: null }),
  },
});

function sendThen(onFailure: string) {
  return otpSetup.createStateConfig({
    entry: 'clearFailure',
    invoke: {
      src: 'sendCode',
      input: ({ context }) => ({ ...addressOf(context), purpose: context.purpose }),
      onDone: {
        target: '#otp.enteringCode',
        actions: assign(({ context, event }) => ({
          sent: { ...addressOf(context), ...event.output },
        })),
      },
      onError: {
        target: onFailure,
        actions: assign({ failure: ({ event }) => toFailure(event.error) }),
      },
    },
  });
}

/** Proves that a person holds a phone. It ends with a proof, which one later call can spend. */
export const otpMachine = otpSetup.createMachine({
  id: 'otp',
  context: ({ input }) => ({
    ...input,
    phone: '',
    code: '',
    sent: null,
    proof: null,
    failure: null,
  }),
  initial: 'enteringPhone',
  states: {
    enteringPhone: {
      on: {
        resume: {
          target: 'enteringCode',
          actions: assign(({ event: { sent } }) => ({ sent, ...addressOf(sent), failure: null })),
        },
        submitPhone: [
          {
            guard: 'isNotAPhone',
            actions: assign({ failure: ({ event }) => faultOf('phone', phoneSchema, event.phone) }),
          },
          {
            // Back at the same number: its code is already on the way.
            guard: 'hasCodeAlready',
            target: 'enteringCode',
            actions: assign(({ event }) => ({
              phone: normalizePhone(event.phone) ?? '',
              type: event.by,
              failure: null,
            })),
          },
          {
            target: 'sending',
            actions: assign(({ event }) => ({
              phone: normalizePhone(event.phone) ?? '',
              type: event.by,
            })),
          },
        ],
      },
    },
    sending: sendThen('#otp.enteringPhone'),
    enteringCode: {
      on: {
        submitCode: [
          {
            guard: 'isWholeCode',
            target: 'verifying',
            actions: assign({ code: ({ event }) => event.code }),
          },
          {
            actions: assign({ failure: ({ event }) => faultOf('code', otpCodeSchema, event.code) }),
          },
        ],
        resend: 'resending',
        changePhone: { target: 'enteringPhone', actions: 'clearFailure' },
      },
    },
    resending: sendThen('#otp.enteringCode'),
    verifying: {
      entry: 'clearFailure',
      invoke: {
        src: 'verifyCode',
        input: ({ context }) => ({
          ...addressOf(context),
          purpose: context.purpose,
          code: context.code,
        }),
        onDone: {
          target: 'verified',
          actions: assign({ proof: ({ event }) => event.output.proof ?? null }),
        },
        onError: {
          target: 'enteringCode',
          actions: assign({ failure: ({ event }) => toFailure(event.error) }),
        },
      },
    },
    verified: {
      on: {
        changePhone: { target: 'enteringPhone', actions: assign({ sent: null, proof: null }) },
        proofRefused: {
          target: 'enteringCode',
          actions: assign(({ event }) => ({ proof: null, failure: event.failure })),
        },
      },
    },
  },
});
