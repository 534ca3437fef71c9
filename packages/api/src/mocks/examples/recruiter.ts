import {
  SAMPLE_APPLICATION_CHOICES,
  SAMPLE_RECEIVED_APPLICATION,
  SAMPLE_RECEIVED_APPLICATIONS,
  sampleCandidate,
  sampleCandidatePurchases,
  sampleCandidates,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const recruiterExamples = {
  getReceivedApplications: () => list(SAMPLE_RECEIVED_APPLICATIONS),
  getApplicationChoices: () => SAMPLE_APPLICATION_CHOICES,
  getUnreadApplications: () => ({ total: SAMPLE_APPLICATION_CHOICES.unread }),
  getReceivedApplication: ({ id }) => ({ ...SAMPLE_RECEIVED_APPLICATION, id }),
  markApplicationRead: () => ({}),
  setApplicationStatus: ({ id, status }) => ({ ...SAMPLE_RECEIVED_APPLICATION, id, status }),
  searchCandidates: () => list(sampleCandidates()),
  getCandidate: ({ id }) => ({ ...sampleCandidate(), id }),
  getCandidatePurchases: () => list(sampleCandidatePurchases()),
} satisfies Partial<Examples>;

export const recruiterInputs: ExampleInputs = {
  setApplicationStatus: { id: SAMPLE_RECEIVED_APPLICATION.id, status: 'interview' },
};
