import { CATEGORY } from '@chophien/domain';
import {
  SAMPLE_NOW,
  SAMPLE_PRICE_GUIDE,
  sampleBannedWords,
  sampleReceivedFeedback,
  sampleReportedConversations,
  sampleReportedListings,
  sampleReviewQueue,
  sampleStreetsToReview,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const moderationExamples = {
  getPriceGuide: ({ category_id }) => ({
    guide: category_id === CATEGORY.motorbike ? SAMPLE_PRICE_GUIDE : null,
  }),
  getReviewQueue: () => sampleReviewQueue(),
  approveListing: () => ({}),
  rejectListing: () => ({}),
  takeDownListing: () => ({}),
  getReportedListings: ({ status }) => list(status === 'waiting' ? sampleReportedListings() : []),
  dismissListingReports: () => ({}),
  getReportedConversations: ({ status }) =>
    list(status === 'waiting' ? sampleReportedConversations() : []),
  decideConversationReport: () => ({}),
  getReceivedFeedback: ({ status }) => list(status === 'waiting' ? sampleReceivedFeedback() : []),
  markFeedback: () => ({}),
  getProposedStreets: () => list(sampleStreetsToReview()),
  decideProposedStreet: () => ({}),
  getBannedWords: () => list(sampleBannedWords()),
  addBannedWord: () => ({}),
  changeBannedWord: () => ({}),
  removeBannedWord: () => ({}),
} satisfies Partial<Examples>;

const REJECTION = { version: 1, reason: 'Tin đăng sai danh mục.' };
const SOME_TIME = new Date(SAMPLE_NOW).toISOString();

export const moderationInputs: ExampleInputs = {
  getPriceGuide: { category_id: CATEGORY.motorbike },
  approveListing: { version: 1 },
  rejectListing: REJECTION,
  takeDownListing: REJECTION,
  dismissListingReports: { up_to: SOME_TIME },
  getReportedListings: { status: 'waiting' },
  getReportedConversations: { status: 'waiting' },
  getReceivedFeedback: { status: 'waiting' },
  decideConversationReport: { outcome: 'dismissed', reported_at: SOME_TIME },
  markFeedback: { handled: true },
  decideProposedStreet: { approve: true },
  addBannedWord: { term: 'sim rác', group: 'other' },
  changeBannedWord: { term: 'vape', enabled: true },
  removeBannedWord: { term: 'sim rác' },
};
