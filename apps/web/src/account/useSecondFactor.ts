import { resendChallengeCode, useClient } from '@chophien/api';
import type { Challenge } from '@chophien/domain';
import { useOtp } from './useOtp';

type Answer = (answer: { challenge: string; code: string }) => Promise<void>;

/** The second step of a way in. `screen` is null until a first factor has been challenged. */
export function useSecondFactor(scope: 'login' | 'reset', answer: Answer) {
  const client = useClient();
  const { view, expect } = useOtp({
    purpose: 'second_factor',
    scope,
    send: ({ challenge = '' }) => client.load(resendChallengeCode, { challenge }),
    async verify({ challenge = '', code }) {
      await answer({ challenge, code });
    },
  });

  return {
    begin: (sent: Challenge) => expect(sent, { phone: sent.to, challenge: sent.challenge }),
    cancel: view.onChangePhone,
    screen: view.step === 'code' ? { ...view, to: view.phone } : null,
  };
}
