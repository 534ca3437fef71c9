import { CATEGORY, JOB_SEARCH, jobConfigOf } from '@chophien/domain';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { colleagueIdsOf, findEmployers } from '../business';
import { configOf } from '../filter';
import { findPublicListing } from '../listing';
import { findFeatured, searchHandlers } from '../search';
import { toJobCards } from './cards';
import { countJobChoices } from './filterValues';

const TOP_JOBS = { offset: 0, limit: 10 };

export const jobHandlers = {
  getJobConfig: (_input, context) => jobConfigOf(configOf(context, CATEGORY.job)),

  getJobFilterValues: ({ keys, ...filters }, context) =>
    countJobChoices(context, { ...filters, ...JOB_SEARCH }, keys),

  async findJobs({ limit, offset, ...asked }, context) {
    const filters = { ...asked, ...JOB_SEARCH };
    const [results, top] = await Promise.all([
      searchHandlers.searchListings({ ...filters, limit, offset }, context),
      offset === 0 ? findFeatured(context, TOP_JOBS, filters) : [],
    ]);
    const cards = await toJobCards(context, [...top, ...results.items]);
    return { ...results, top: cards.slice(0, top.length), items: cards.slice(top.length) };
  },

  async getJobEmployer({ id }, context) {
    const { user_id, is_anonymous, category_id } = found(await findPublicListing(context, id));
    if (is_anonymous || category_id !== CATEGORY.job) return { employer: null };
    return { employer: (await findEmployers(context, [user_id])).get(user_id) ?? null };
  },

  async checkOwnJob({ id }, context) {
    const { user_id, category_id } = found(await findPublicListing(context, id));
    // A colleague's anonymous listing of another kind is none of the caller's business.
    if (category_id !== CATEGORY.job) return { is_own: false };
    return { is_own: (await colleagueIdsOf(context, context.user.id)).includes(user_id) };
  },
} satisfies Partial<Handlers>;
