import { sendOtp, useClient, verifyOtp } from '@chophien/api';
import { type OtpPurpose, otpMachine, SECOND_MS } from '@chophien/domain';
import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import { fromPromise } from 'xstate';
import { useRuntime } from '../runtime/runtime';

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
  const { host } = useRuntime();
  const machine = otpMachine.provide({
    actors: {
      sendCode: fromPromise(async ({ input }) => {
        const { resend_in } = await client.load(sendOtp, input);
        return { resendAt: host.now() + resend_in * SECOND_MS };
      }),
      verifyCode: fromPromise(({ input }) => client.load(verifyOtp, input)),
    },
  });
  const [snapshot, send] = useActor(machine, { ...host.actorOptions, input: { purpose } });
  return { snapshot, send, resendSeconds: useSecondsUntil(snapshot.context.sent?.resendAt ?? 0) };
}
