import {
  SAMPLE_AUDIT_ENTRIES,
  SAMPLE_LISTING_BRIEFS,
  SAMPLE_MANAGED_USER,
  SAMPLE_MANAGED_USERS,
  SAMPLE_SITE_OVERVIEW,
  SAMPLE_WAITING_WORK,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const staffExamples = {
  getWaitingWork: () => SAMPLE_WAITING_WORK,
  getSiteOverview: () => SAMPLE_SITE_OVERVIEW,
  getAuditLog: () => list(SAMPLE_AUDIT_ENTRIES),
  getAuditChoices: () => ({
    actors: SAMPLE_AUDIT_ENTRIES.flatMap(({ actor }) => actor ?? []),
    actions: SAMPLE_AUDIT_ENTRIES.map(({ action }) => action),
  }),
  getManagedUsers: () => list(SAMPLE_MANAGED_USERS),
  getManagedUser: ({ id }) => ({ ...SAMPLE_MANAGED_USER, id }),
  getManagedUserListings: () => list(SAMPLE_LISTING_BRIEFS),
  suspendUser: () => ({}),
  liftSuspension: () => ({}),
  setUserRole: () => ({}),
} satisfies Partial<Examples>;

export const staffInputs: ExampleInputs = {
  suspendUser: { reason: 'Đăng tin lừa đảo' },
  setUserRole: { role: 'moderator' },
};
