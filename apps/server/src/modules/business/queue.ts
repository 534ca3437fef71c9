import {
  foldWords,
  normalizeTaxCode,
  ORGANIZATION_STATUS,
  type OrganizationStatus,
  type ReviewedBusiness,
} from '@chophien/domain';
import { and, asc, desc, eq, like, ne, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../platform/context';
import { countPageable } from '../../platform/database/countPageable';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { toBusiness } from './present';
import { businesses } from './tables';

const holders = alias(businesses, 'holders');

function selectReviewed({ db }: Context) {
  return db()
    .select({
      row: businesses,
      owner: { id: users.id, name: users.full_name, phone: users.phone },
      holder: { id: holders.id, published: holders.published },
    })
    .from(businesses)
    .innerJoin(users, eq(users.id, businesses.owner_id))
    .leftJoin(
      holders,
      and(
        eq(holders.held_code, sql`${businesses.profile}->>'tax_code'`),
        ne(holders.id, businesses.id),
      ),
    );
}

type Selected = Awaited<ReturnType<typeof selectReviewed>>[number];

function toReviewed(context: Context, { row, owner, holder }: Selected): ReviewedBusiness {
  const code_holder = holder?.published ? { id: holder.id, name: holder.published.name } : null;
  return { ...toBusiness(context, row), version: row.version, owner, code_holder };
}

export async function readReviewed(context: Context, id: number): Promise<ReviewedBusiness> {
  const [selected] = await selectReviewed(context).where(eq(businesses.id, id));
  return toReviewed(context, found(selected));
}

function wordsOf(q: string): string[] {
  const code = normalizeTaxCode(q);
  return foldWords(/^\d{10}/.test(code) ? code : q);
}

interface Search {
  status?: OrganizationStatus;
  q: string;
  limit: number;
  offset: number;
}

export async function listReviewed(context: Context, { status, q, limit, offset }: Search) {
  const where = and(
    status && eq(businesses.status, status),
    ...wordsOf(q).map((word) => like(businesses.words, `%${word}%`)),
  );
  const direction = status === ORGANIZATION_STATUS.waiting ? asc : desc;
  const rows = await selectReviewed(context)
    .where(where)
    .orderBy(direction(businesses.submitted_at), direction(businesses.id))
    .limit(limit)
    .offset(offset);

  return {
    items: rows.map((each) => toReviewed(context, each)),
    total: await countPageable(context, businesses, where),
  };
}

export function countWaitingBusinesses({ db }: Context): Promise<number> {
  return db().$count(businesses, eq(businesses.status, ORGANIZATION_STATUS.waiting));
}
