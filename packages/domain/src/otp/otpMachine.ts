import { assign, setup } from 'xstate';
import * as z from 'zod/mini';
import { phoneSchema } from '../account/forms';
import { normalizePhone } from '../account/phone';
import { effect } from '../failure/effect';
import { type Failure, invalidFields, toFailure } from '../failure/failure';
import { validate } from '../failure/validate';
import { type OtpPurpose, otpCodeSchema } from './rules';

export interface OtpRecipient {
  phone: string;
  purpose: OtpPurpose;
}

interface OtpContext extends OtpRecipient {
  code: string;
  /** The last code that went out. `resendAt` is a deadline, in milliseconds. */
  sent: { phone: string; resendAt: number } | null;
  proof: string | null;
  failure: Failure | null;
}

export type OtpEvent =
  | { type: 'submitPhone'; phone: string }
  | { type: 'submitCode'; code: string }
  /** The page was reloaded while a code was on its way. */
  | { type: 'resume'; sent: { phone: string; resendAt: number } }
  | { type: 'resend' }
  | { type: 'changePhone' }
  | { type: 'proofRefused'; failure: Failure };

function faultOf(name: string, schema: z.ZodMiniType, text: string): Failure | null {
  const checked = validate(z.object({ [name]: schema }), { [name]: text });
  return checked.ok ? null : invalidFields(checked.fields);
}

const otpSetup = setup({
  types: {} as { context: OtpContext; events: OtpEvent; input: { purpose: OtpPurpose } },
  actors: {
    sendCode: effect<{ resendAt: number }, OtpRecipient>('sendCode'),
    verifyCode: effect<{ proof: string }, OtpRecipient & { code: string }>('verifyCode'),
  },
  guards: {
    isNotAPhone: ({ event }) => 'phone' in event && normalizePhone(event.phone) === null,
    hasCodeAlready: ({ context, event }) =>
      'phone' in event && normalizePhone(event.phone) === context.sent?.phone,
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
      input: ({ context: { phone, purpose } }) => ({ phone, purpose }),
      onDone: {
        target: '#otp.enteringCode',
        actions: assign(({ context, event }) => ({
          sent: { phone: context.phone, ...event.output },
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
          actions: assign(({ event: { sent } }) => ({ sent, phone: sent.phone })),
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
              failure: null,
            })),
          },
          {
            target: 'sending',
            actions: assign({ phone: ({ event }) => normalizePhone(event.phone) ?? '' }),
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
        input: ({ context: { phone, purpose, code } }) => ({ phone, purpose, code }),
        onDone: {
          target: 'verified',
          actions: assign({ proof: ({ event }) => event.output.proof }),
        },
        onError: {
          target: 'enteringCode',
          actions: assign({ failure: ({ event }) => toFailure(event.error) }),
        },
      },
    },
    verified: {
      on: {
        proofRefused: {
          target: 'enteringCode',
          actions: assign(({ event }) => ({ proof: null, failure: event.failure })),
        },
      },
    },
  },
});
