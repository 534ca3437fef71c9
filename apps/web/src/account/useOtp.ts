import { sendOtp, useClient, verifyOtp } from '@chophien/api';
import { OTP, type OtpPurpose, otpMachine, SECOND_MS, STORAGE_KEY } from '@chophien/domain';
import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import { fromPromise } from 'xstate';
import * as z from 'zod/mini';
import { useRuntime } from '../runtime/runtime';

const sentSchema = z.object({ phone: z.string(), resendAt: z.number() });

/** How long a code outlives the pause before another may be sent. */
const CODE_OUTLIVES_PAUSE_MS = (OTP.lifetimeSeconds - OTP.resendSeconds) * SECOND_MS;

function useSecondsUntil(deadline: number): number {
  const { host } = useRuntime();
  const [, setTicks] = useState(0);
  const seconds = Math.max(0, Math.ceil((deadline - host.now()) / SECOND_MS));
  const isCounting = seconds > 0;

  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), SECOND_MS);
    return () => clearInterval(timer);
  }, [isCounting]);

  return seconds;
}

/** Runs the OTP machine against the server. */
export function useOtp(purpose: OtpPurpose) {
  const client = useClient();
  const { host, storage } = useRuntime();
  const machine = otpMachine.provide({
    actors: {
      sendCode: fromPromise(async ({ input }) => {
        const { resend_in } = await client.load(sendOtp, input);
        return { resendAt: host.now() + resend_in * SECOND_MS };
      }),
      verifyCode: fromPromise(({ input }) => client.load(verifyOtp, input)),
    },
  });
  const [snapshot, send, actor] = useActor(machine, { ...host.actorOptions, input: { purpose } });

  // A phone often reloads the page after a visit to the message with the code.
  useEffect(() => {
    const key = STORAGE_KEY.sentCodePrefix + purpose;
    const { unsubscribe } = actor.subscribe(({ value, context }) => {
      storage.writeJson(
        key,
        value === 'enteringPhone' || value === 'verified' ? null : context.sent,
      );
    });
    const sent = storage.readJson(key, sentSchema);
    if (sent && host.now() < sent.resendAt + CODE_OUTLIVES_PAUSE_MS)
      actor.send({ type: 'resume', sent });
    else storage.writeJson(key, null);
    return unsubscribe;
  }, [actor, host, storage, purpose]);

  return { snapshot, send, resendSeconds: useSecondsUntil(snapshot.context.sent?.resendAt ?? 0) };
}
