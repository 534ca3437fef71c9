import { CATEGORY, isValidTaxCode, type OrganizationPage, organizationUrl } from '@chophien/domain';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { notFound } from '../../platform/http/apiError';
import { isSuspended } from '../account';
import { isLive, listings, loadSummaries } from '../listing';
import { logoUrl } from '../photo';
import { isOrganization, listColleagueRows } from './employers';
import { findCodeHolder } from './rows';
import { businesses } from './tables';

interface Address {
  tax_code: string;
  org_id?: number;
}

/** A code that is held decides. Otherwise the id does, and the page moves to its own address. */
async function findAt(context: Context, { tax_code, org_id }: Address) {
  if (!isValidTaxCode(tax_code)) return undefined;
  const holder = await findCodeHolder(context, tax_code);
  if (holder || !org_id) return holder;

  const [moved] = await context.db().select().from(businesses).where(eq(businesses.id, org_id));
  return moved;
}

export async function readOrganization(
  context: Context,
  { limit, offset, ...address }: Address & { limit: number; offset: number },
): Promise<OrganizationPage> {
  const row = await findAt(context, address);
  if (!row?.published || !isOrganization(row)) throw notFound();
  if (await isSuspended(context, row.owner_id)) throw notFound();

  const { id, published } = row;
  const posterIds = (await listColleagueRows(context, id)).map((each) => each.user_id);
  // Even a count would tie an anonymous job to its employer.
  const isOpenJob = and(
    inArray(listings.user_id, posterIds),
    eq(listings.category_id, CATEGORY.job),
    eq(listings.is_anonymous, false),
    isLive(context.now()),
  );
  const jobs = await context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .where(isOpenJob)
    .orderBy(desc(listings.pushed_at), desc(listings.id))
    .limit(limit)
    .offset(offset);

  return {
    organization: {
      ...published,
      id,
      logo_url: published.logo_id && logoUrl(context, published.logo_id),
      url: organizationUrl({ id, tax_code: published.tax_code }),
    },
    items: await loadSummaries(
      context,
      jobs.map((job) => job.id),
    ),
    total: await context.db().$count(listings, isOpenJob),
  };
}
