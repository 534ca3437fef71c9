/** A message did not go. It never quotes the provider, who may quote the message or its recipient. */
export class SendFailure extends Error {
  override name = 'SendFailure';

  constructor(
    provider: string,
    readonly code: string | number,
    /**
     * `refused`: this recipient or message never will be taken. `unreachable`: not by this provider.
     * `outage`: worth another try. `setup`: an operator must act first.
     */
    readonly kind: 'refused' | 'unreachable' | 'outage' | 'setup',
  ) {
    super(`${provider} did not take the message: ${code} (${kind})`);
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof SendFailure && error.kind === 'refused';
}

/** Errors are for what an operator must mend. */
export function levelOf(error: unknown): 'info' | 'warn' | 'error' {
  if (!(error instanceof SendFailure) || error.kind === 'setup') return 'error';
  return error.kind === 'outage' ? 'warn' : 'info';
}
