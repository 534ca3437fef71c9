import { getOtpTypes, useCall } from '@chophien/api';
import {
  dataOf,
  OTP,
  type OtpPurpose,
  type OtpRecipient,
  type OtpSent,
  type OtpType,
  otpMachine,
  otpTypeSchema,
  SECOND_MS,
  type SentCode,
  STORAGE_KEY,
} from '@chophien/domain';
import { useActor } from '@xstate/react';
import { useEffect } from 'react';
import { fromPromise } from 'xstate';
import * as z from 'zod/mini';
import { useRuntime } from '../runtime/runtime';
import { useSite } from '../site/site';
import { useSecondsUntil } from './useSecondsUntil';

const sentSchema = z.object({
  phone: z.string(),
  resendAt: z.number(),
  type: z.optional(otpTypeSchema),
  challenge: z.optional(z.string()),
});

/** How long a code outlives the pause before another may be sent. */
const CODE_OUTLIVES_PAUSE_MS = (OTP.lifetimeSeconds - OTP.resendSeconds) * SECOND_MS;

const VIEWS = {
  enteringPhone: { step: 'phone', busy: false },
  sending: { step: 'phone', busy: true },
  enteringCode: { step: 'code', busy: false },
  resending: { step: 'code', busy: true },
  verifying: { step: 'code', busy: true },
  verified: { step: 'code', busy: true },
} as const;

interface CodeFlow {
  purpose: OtpPurpose;
  /** Keeps apart the stored countdowns of one purpose, such as those of two accounts. */
  scope?: string | number;
  send(recipient: OtpRecipient): Promise<OtpSent>;
  /** Does what a right code leads to, or answers the proof for it. Throws the refusal of a wrong one. */
  verify?(answer: OtpRecipient & { code: string }): Promise<unknown>;
}

/** The ways in which the site can send a code; undefined until that is known. */
export function useOtpTypes() {
  return dataOf(useCall(getOtpTypes, {}))?.items;
}

/** Runs the OTP machine against the server. `view` fits every screen that has a phone or code step. */
export function useOtp(flow: CodeFlow) {
  const { host, storage } = useRuntime();
  const { demo } = useSite().config.features;
  const { purpose, scope } = flow;
  const key = STORAGE_KEY.sentCodePrefix + (scope === undefined ? purpose : `${purpose}:${scope}`);
  const deadlineOf = ({ resend_in }: OtpSent) => ({ resendAt: host.now() + resend_in * SECOND_MS });

  const machine = otpMachine.provide({
    actors: {
      sendCode: fromPromise(async ({ input }) => deadlineOf(await flow.send(input))),
      verifyCode: fromPromise(async ({ input }) => {
        const outcome = await flow.verify?.(input);
        // Here, because a code that logs in has by now unmounted the page and its machine.
        storage.writeJson(key, null);
        return { proof: typeof outcome === 'string' ? outcome : undefined };
      }),
    },
  });
  const [snapshot, send, actor] = useActor(machine, { ...host.actorOptions, input: { purpose } });

  // A phone often reloads the page after a visit to the message with the code.
  useEffect(() => {
    const { unsubscribe } = actor.subscribe(({ value, context }) => {
      const isAwaited = value !== 'enteringPhone' && value !== 'verified';
      storage.writeJson(key, isAwaited ? context.sent : null);
    });
    const sent = storage.readJson(key, sentSchema);
    if (sent && host.now() < sent.resendAt + CODE_OUTLIVES_PAUSE_MS)
      actor.send({ type: 'resume', sent });
    else storage.writeJson(key, null);
    return unsubscribe;
  }, [actor, host, storage, key]);

  const { phone, failure, sent, proof, type } = snapshot.context;
  return {
    send,
    proof,
    type,
    /** Goes to the code step, for a first code that another call has sent. */
    expect: (answer: OtpSent, to: Omit<SentCode, 'resendAt'>) =>
      send({ type: 'resume', sent: { ...to, ...deadlineOf(answer) } }),
    view: {
      ...VIEWS[snapshot.value],
      phone,
      failure,
      resendSeconds: useSecondsUntil(sent?.resendAt ?? 0),
      outboxHref: demo ? '/dev/outbox' : undefined,
      onSubmitPhone: (typed: string, by?: OtpType) =>
        send({ type: 'submitPhone', phone: typed, by }),
      onSubmitCode: (code: string) => send({ type: 'submitCode', code }),
      onResend: () => send({ type: 'resend' }),
      onChangePhone: () => send({ type: 'changePhone' }),
    },
  };
}
