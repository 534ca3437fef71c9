import { type Failure, invalidFields, toFailure, validate } from '@chophien/domain';
import { useRef, useState } from 'react';
import type { CallOptions } from '../client/client';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { useClient } from './ApiProvider';

export interface ActionState<T> {
  busy: boolean;
  data: T | null;
  failure: Failure | null;
}

export interface Action<C extends Call> extends ActionState<OutputOf<C>> {
  /** Checks the input, sends it, and gives the outcome. It never rejects, or runs twice at once. */
  run(input: InputOf<C>): Promise<ActionState<OutputOf<C>>>;
}

const IDLE = { busy: false, data: null, failure: null };
const BUSY = { ...IDLE, busy: true };

/** A call that a person sets off, such as logging in or revealing a phone. */
export function useAction<C extends Call>(
  call: C,
  options?: Pick<CallOptions, 'token'>,
): Action<C> {
  const client = useClient();
  const [state, setState] = useState<ActionState<OutputOf<C>>>(IDLE);
  const running = useRef(false);

  async function send(input: InputOf<C>): Promise<ActionState<OutputOf<C>>> {
    const checked = validate(call.input, input);
    if (!checked.ok) return { ...IDLE, failure: invalidFields(checked.fields) };
    setState(BUSY);
    return client.load(call, input, options).then(
      (data) => ({ ...IDLE, data }),
      (error: unknown) => ({ ...IDLE, failure: toFailure(error) }),
    );
  }

  async function run(input: InputOf<C>) {
    if (running.current) return BUSY;
    running.current = true;
    const outcome = await send(input);
    running.current = false;
    setState(outcome);
    return outcome;
  }

  return { ...state, run };
}
