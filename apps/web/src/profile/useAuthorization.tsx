import { authorizeChange, sendAuthorizationCode, useAction, useClient } from '@chophien/api';
import { PROFILE_FAILURE_CODE, type SensitiveChange, toFailure } from '@chophien/domain';
import { AuthorizeDialog } from '@chophien/ui';
import { useState } from 'react';
import { useOtp, useOtpTypes } from '../account/useOtp';
import { useSelf } from './useSelf';

interface Request {
  change: SensitiveChange;
  title: string;
  /** Null when the user backs out. */
  settle(proof: string | null): void;
}

function Authorization({ change, title, settle }: Request) {
  const client = useClient();
  const { self } = useSelf();
  const byPassword = useAction(authorizeChange);
  const { view, type } = useOtp({
    purpose: 'authorize',
    scope: `${self.id}:${change}`,
    send: ({ type }) => client.load(sendAuthorizationCode, { change, type }),
    async verify({ type, code }) {
      settle((await client.load(authorizeChange, { change, type, code })).proof);
    },
  });
  const [usesPassword, setUsesPassword] = useState(false);

  async function submitPassword(password: string) {
    setUsesPassword(true);
    const { data } = await byPassword.run({ change, password });
    if (data) settle(data.proof);
  }

  return (
    <AuthorizeDialog
      {...view}
      {...(usesPassword && { busy: byPassword.busy, failure: byPassword.failure })}
      title={title}
      self={self}
      otpTypes={useOtpTypes() ?? []}
      sentBy={view.step === 'code' ? (type ?? null) : null}
      onSubmitPassword={(password) => void submitPassword(password)}
      onAskForCode={(by) => {
        setUsesPassword(false);
        view.onSubmitPhone(self.phone, by);
      }}
      onClose={() => settle(null)}
    />
  );
}

/**
 * `authorized` tries a change as it is, so that any other refusal comes first. If the server asks
 * for a proof, `dialog` gets one and the change is tried again. Backing out throws that refusal.
 */
export function useAuthorization() {
  const [request, setRequest] = useState<Request | null>(null);

  async function authorized<Result>(
    change: SensitiveChange,
    title: string,
    attempt: (proof?: string) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await attempt();
    } catch (error) {
      if (toFailure(error).code !== PROFILE_FAILURE_CODE.authorizationRequired) throw error;
      const proof = await new Promise<string | null>((settle) =>
        setRequest({ change, title, settle }),
      );
      setRequest(null);
      if (proof === null) throw error;
      return attempt(proof);
    }
  }

  return { authorized, dialog: request && <Authorization key={request.title} {...request} /> };
}
