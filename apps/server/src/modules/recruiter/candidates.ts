import {
  type Candidate,
  type CandidatePurchase,
  type CandidateSearch,
  maskSeekerProfile,
  termsOfCandidateSearch,
} from '@chophien/domain';
import { and, arrayContains, desc, eq, inArray, ne, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { countPageable } from '../../platform/database/countPageable';
import { findPeople } from '../account';
import { colleagueIdsOf } from '../business';
import { candidatePurchases, isFindable, standingOf } from '../candidate';
import { loadSeekerProfiles, seekerProfiles } from '../seeker';

type Page = { limit: number; offset: number };

const isOnShow = (userId: number, where: SQL | undefined) =>
  and(isFindable(), ne(seekerProfiles.user_id, userId), where);

/** Every candidate that a recruiter is shown comes from here, keyed by the seeker's user id. */
async function loadCandidates(
  context: Context,
  userId: number,
  where: SQL | undefined,
  page: Page,
) {
  const rows = await context
    .db()
    .select({ id: seekerProfiles.id, seekerId: seekerProfiles.user_id })
    .from(seekerProfiles)
    .where(isOnShow(userId, where))
    .orderBy(desc(seekerProfiles.updated_at), desc(seekerProfiles.id))
    .limit(page.limit)
    .offset(page.offset);
  const seekerIds = rows.map(({ seekerId }) => seekerId);
  const profiles = await loadSeekerProfiles(context, seekerIds);
  const standing = await standingOf(context, await colleagueIdsOf(context, userId), seekerIds);

  const candidates = new Map<number, Candidate>();
  for (const { id, seekerId } of rows) {
    const own = profiles.get(seekerId);
    if (!own?.is_findable) continue;
    const { is_findable: _findable, updated_at, ...whole } = own;
    const { is_bought, application_id } = standing(seekerId);
    const profile = is_bought ? whole : maskSeekerProfile(whole);
    candidates.set(seekerId, { id, profile, is_bought, application_id, updated_at });
  }
  return candidates;
}

export async function searchCandidates(
  context: Context,
  userId: number,
  { limit, offset, ...search }: CandidateSearch & Page,
) {
  const terms = termsOfCandidateSearch(search);
  const where = terms.length > 0 ? arrayContains(seekerProfiles.search_terms, terms) : undefined;
  const found = await loadCandidates(context, userId, where, { limit, offset });
  return {
    items: [...found.values()],
    total: await countPageable(context, seekerProfiles, isOnShow(userId, where)),
  };
}

export async function findCandidate(context: Context, userId: number, id: number) {
  const page = { limit: 1, offset: 0 };
  const [candidate] = (
    await loadCandidates(context, userId, eq(seekerProfiles.id, id), page)
  ).values();
  return candidate;
}

export async function listCandidatePurchases(context: Context, userId: number, page: Page) {
  const teamIds = await colleagueIdsOf(context, userId);
  const where = inArray(candidatePurchases.buyer_id, teamIds);
  const rows = await context
    .db()
    .select()
    .from(candidatePurchases)
    .where(where)
    .orderBy(desc(candidatePurchases.id))
    .limit(page.limit)
    .offset(page.offset);

  const seekerIds = rows.flatMap(({ seeker_id }) => seeker_id ?? []);
  const areBought = inArray(seekerProfiles.user_id, seekerIds);
  const candidates = await loadCandidates(context, userId, areBought, { ...page, offset: 0 });
  const buyers = await findPeople(context, teamIds);

  const items = rows.map(
    ({ id, seeker_id, buyer_id, invoice_id, bought_at }): CandidatePurchase => ({
      id,
      candidate: (seeker_id === null ? null : candidates.get(seeker_id)) ?? null,
      buyer_name: buyers.get(buyer_id)?.name ?? '',
      invoice_id: buyer_id === userId ? invoice_id : null,
      bought_at: bought_at.toISOString(),
    }),
  );
  return { items, total: await countPageable(context, candidatePurchases, where) };
}
