import { sendOtp, useClient, verifyOtp } from '@chophien/api';
import { otpMachine, SECOND_MS } from '@chophien/domain';
import { useActor } from '@xstate/react';
import { useEffect, useState } from 'react';
import { fromPromise } from 'xstate';

export function useOtp() {
  const client = useClient();
  const machine = otpMachine.provide({
    actors: {
      sendCode: fromPromise(async ({ input }) => {
        const { resend_in } = await client.load(sendOtp, input);
        return { resendAt: Date.now() + resend_in * SECOND_MS };
      }),
      verifyCode: fromPromise(({ input }) => client.load(verifyOtp, input)),
    },
  });
  const [snapshot, send] = useActor(machine, { input: { purpose: 'register' } });

  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, []);
  const wait = (snapshot.context.sent?.resendAt ?? 0) - now;

  return { snapshot, send, resendSeconds: Math.max(0, Math.floor(wait / SECOND_MS)) };
}
