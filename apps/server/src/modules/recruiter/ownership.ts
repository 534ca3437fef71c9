import { and, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { applications } from '../seeker';
import { receivedBy } from './received';

export const ownsApplications: Owns = async (context, userId, ids) => {
  const where = and(inArray(applications.id, ids), await receivedBy(context, userId));
  return (await context.db().$count(applications, where)) === ids.length;
};
