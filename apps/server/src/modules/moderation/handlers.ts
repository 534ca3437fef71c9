import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { listProposedStreets } from '../place';
import { addBannedWord, changeBannedWord, listBannedWords, removeBannedWord } from '../screening';
import { decideConversation, listReportedConversations } from './conversationReports';
import { approve, reject } from './decide';
import { listFeedback, setFeedbackHandler } from './feedback';
import { dismissReports, listReportedListings } from './listingReports';
import { assertImpartial } from './ownListings';
import { findReviewQueue } from './queue';
import { decideStreetOfListings } from './streets';

const done = () => ({});

export const moderationHandlers = {
  getReviewQueue: ({ id }, context) => findReviewQueue(context, id),

  async approveListing(input, context) {
    await assertImpartial(context, input.id);
    return approve(context, { ...input, staffId: context.user.id }).then(done);
  },

  rejectListing: (input, context) =>
    reject(context, { ...input, staffId: context.user.id }, 'waiting').then(done),

  takeDownListing: (input, context) =>
    reject(context, { ...input, staffId: context.user.id }, 'approved').then(done),

  getReportedListings: (page, context) => listReportedListings(context, page),

  async dismissListingReports({ id, up_to }, context) {
    await assertImpartial(context, id);
    return dismissReports(context, id, new Date(up_to)).then(done);
  },

  getReportedConversations: (page, context) => listReportedConversations(context, page),

  decideConversationReport: (input, context) => decideConversation(context, input).then(done),

  getReceivedFeedback: (page, context) => listFeedback(context, page),

  markFeedback: ({ id, handled }, context) =>
    setFeedbackHandler(context, id, handled ? context.user.id : null).then(done),

  getProposedStreets: (page, context) => listProposedStreets(context, page),

  decideProposedStreet: (input, context) => decideStreetOfListings(context, input).then(done),

  getBannedWords: async (_, context) => wholeList(await listBannedWords(context)),

  addBannedWord: (word, context) => addBannedWord(context, word).then(done),

  changeBannedWord: (change, context) => changeBannedWord(context, change).then(done),

  removeBannedWord: ({ term }, context) => removeBannedWord(context, term).then(done),
} satisfies Partial<Handlers>;
