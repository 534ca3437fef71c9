import { CV_STATUS, composeSeekerDescriptions } from '@chophien/domain';
import {
  SAMPLE_OWN_APPLICATION,
  SAMPLE_OWN_APPLICATIONS,
  SAMPLE_OWN_SEEKER_PROFILE,
  SAMPLE_SEEKER_PROFILE,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const seekerExamples = {
  getSeekerProfile: () => ({ profile: SAMPLE_OWN_SEEKER_PROFILE }),
  saveSeekerProfile: ({ is_findable = false, ...profile }) => ({
    ...SAMPLE_OWN_SEEKER_PROFILE,
    ...profile,
    is_findable,
  }),
  setSeekerFindable: ({ is_findable }) => ({ ...SAMPLE_OWN_SEEKER_PROFILE, is_findable }),
  deleteSeekerProfile: () => ({}),
  suggestSeekerDescriptions: (wishes) => ({
    items: composeSeekerDescriptions(wishes),
    source: 'template',
  }),
  applyToJob: ({ note }) => ({ ...SAMPLE_OWN_APPLICATION, note }),
  getMyApplications: () => list(SAMPLE_OWN_APPLICATIONS),
  checkRecruiterRead: () => ({ applied: false, is_read: false, status: null }),
} satisfies Partial<Examples>;

const { location: _location, ...profile } = SAMPLE_SEEKER_PROFILE;
const { title, job_types, readiness, experience, education } = profile;

export const seekerInputs: ExampleInputs = {
  saveSeekerProfile: profile,
  setSeekerFindable: { is_findable: true },
  suggestSeekerDescriptions: { title, job_types, readiness, experience, education },
  applyToJob: { cv_status: CV_STATUS.saved },
};
