import type { PostingScreenProps } from './props';

/** Whom an agent is writing this listing for. */
export function memberOf({ editing, postingFor }: PostingScreenProps) {
  return editing?.member ?? postingFor?.members.find(({ id }) => id === postingFor.value);
}
