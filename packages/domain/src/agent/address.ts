import * as z from 'zod/mini';
import { PATH } from '../site/constants';
import { idSchema } from '../text/schemas';

export const postForMemberUrl = (id?: number) => (id ? `${PATH.post}?user_id=${id}` : PATH.post);

/** The member that an address names, if it names one. */
export function memberIdIn(pairs: URLSearchParams): number | undefined {
  return z.safeParse(idSchema, Number(pairs.get('user_id'))).data;
}
