import * as z from 'zod/mini';
import { decodePage } from '../search/address';
import { applicationStatusSchema } from '../seeker/application';
import { PATH } from '../site/constants';
import { idSchema } from '../text/schemas';
import { type ApplicationsFilter, type CandidateSearch, MAX_CANDIDATE_QUERY } from './filters';

export type ApplicationsView = ApplicationsFilter & { page: number; id?: number };
export type CandidatesView = CandidateSearch & { page: number; bought?: boolean };

function withView(path: string, view: Record<string, string | number | boolean | undefined>) {
  const pairs = Object.entries({ ...view, page: view.page === 1 ? undefined : view.page });
  const query = new URLSearchParams(
    pairs.flatMap<[string, string]>(([key, value]) =>
      value ? [[key, value === true ? '1' : String(value)]] : [],
    ),
  ).toString();
  return query ? `${path}?${query}` : path;
}

export const receivedApplicationsUrl = (view: Partial<ApplicationsView> = {}) =>
  withView(PATH.applications, view);

export const candidatesUrl = (view: Partial<CandidatesView> = {}) =>
  withView(PATH.findCandidates, view);

/** With `buy`, the page opens its checkout. */
export const candidateUrl = (id: number, buy = false) =>
  withView(`${PATH.findCandidates}/${id}`, { buy });

const idIn = (query: URLSearchParams, key: string) =>
  z.safeParse(idSchema, Number(query.get(key))).data;

/** Whatever is damaged is left out. */
export function readApplicationsView(query: URLSearchParams): ApplicationsView {
  return {
    classified_id: idIn(query, 'classified_id'),
    recruiter_id: idIn(query, 'recruiter_id'),
    status: z.safeParse(applicationStatusSchema, query.get('status')).data,
    unread: query.get('unread') === '1' || undefined,
    page: decodePage(query),
    id: idIn(query, 'id'),
  };
}

export function readCandidatesView(query: URLSearchParams): CandidatesView {
  return {
    q: query.get('q')?.trim().slice(0, MAX_CANDIDATE_QUERY) || undefined,
    job_type: idIn(query, 'job_type'),
    city_id: idIn(query, 'city_id'),
    experience: idIn(query, 'experience'),
    readiness: idIn(query, 'readiness'),
    bought: query.get('bought') === '1' || undefined,
    page: decodePage(query),
  };
}
