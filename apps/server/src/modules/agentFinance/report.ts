import {
  type AgentStatistic,
  type DateType,
  firstDayOfPeriod,
  momentsOfDay,
  STATISTIC_PERIODS,
  statisticPeriods,
  sumOf,
} from '@chophien/domain';
import { type Column, eq, gte, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { agentMembers } from '../agentLink';

/** Whose statistic it is, and how it cuts time. */
export interface Scope {
  agentId: number;
  dateType: DateType;
  now: number;
}

/** Some figures of one member in one period. */
export type Fact<Name extends string> = { user_id: number | null; date: string } & {
  [Key in Name]?: number;
};

const UNIT = { day: sql`'day'`, week: sql`'week'`, month: sql`'month'` };

/** The first day of the period in Vietnam that holds this time. */
export const periodOf = ({ dateType }: Scope, time: Column) =>
  sql<string>`to_char(date_trunc(${UNIT[dateType]}, ${time} at time zone 'UTC' + interval '7 hours'), 'YYYY-MM-DD')`;

export function isWithin({ dateType, now }: Scope, time: Column) {
  const firstDay = firstDayOfPeriod(dateType, now, STATISTIC_PERIODS[dateType] - 1);
  return gte(time, momentsOfDay(firstDay).first);
}

/** Adds the facts up in all, by period and by member. */
export async function report<Name extends string, Figures>(
  { db }: Context,
  { agentId, dateType, now }: Scope,
  facts: Fact<Name>[],
  figuresOf: (total: (name: Name) => number) => Figures,
): Promise<AgentStatistic<Figures>> {
  const members = await db()
    .select({ user_id: users.id, name: users.full_name, label: agentMembers.label })
    .from(agentMembers)
    .innerJoin(users, eq(users.id, agentMembers.user_id))
    .where(eq(agentMembers.agent_id, agentId))
    .orderBy(agentMembers.joined_at, users.id);

  const add = (some: Fact<Name>[]) => figuresOf((name) => sumOf(some, (fact) => fact[name] ?? 0));
  const ofFormer = facts.filter((fact) => !members.some(({ user_id }) => user_id === fact.user_id));
  const former = { ...add(ofFormer), user_id: null, name: 'Thành viên đã rời' };

  return {
    date_type: dateType,
    totals: add(facts),
    points: statisticPeriods(dateType, now).map((date) => ({
      ...add(facts.filter((fact) => fact.date === date)),
      date,
    })),
    members: [
      ...members.map(({ user_id, name, label }) => ({
        ...add(facts.filter((fact) => fact.user_id === user_id)),
        user_id,
        name: label || name,
      })),
      ...(ofFormer.length > 0 ? [former] : []),
    ],
  };
}
