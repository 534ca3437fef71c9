import type { Business, MyBusiness } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import { logoUrl } from '../photo';
import { findBusinessOf, toEmployer } from './employers';
import type { BusinessRow } from './tables';

/** For its owner and staff only. */
export function toBusiness(context: Context, row: BusinessRow): Business {
  const { id, profile, published, status, reason } = row;
  return {
    ...profile,
    id,
    logo_url: profile.logo_id && logoUrl(context, profile.logo_id),
    status,
    reason,
    verified: published && {
      business_type: published.business_type,
      name: published.name,
      tax_code: published.tax_code,
    },
    submitted_at: row.submitted_at.toISOString(),
  };
}

export async function readMyBusiness(context: Context, userId: number): Promise<MyBusiness> {
  const row = await findBusinessOf(context, userId);
  if (!row) return { own: null, joined: null, employer: null };

  const employer = toEmployer(context, row);
  if (row.owner_id === userId) return { own: toBusiness(context, row), joined: null, employer };

  const owner = (await findPeople(context, [row.owner_id])).get(row.owner_id);
  return { own: null, joined: { owner_name: owner?.name ?? '' }, employer };
}
