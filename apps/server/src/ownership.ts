import { ownsInvites } from './modules/agent';
import { ownsConversations } from './modules/inbox';
import { ownsInvoices } from './modules/invoice';
import { ownsListings } from './modules/myListing';
import { ownsNotifications } from './modules/notification';
import { ownsDeposits } from './modules/payment';
import { ownsLogins } from './modules/profile';
import { ownsApplications } from './modules/recruiter';
import { ownsSavedSearches } from './modules/savedSearch';
import { ownsTransactions } from './modules/wallet';
import type { Ownership } from './platform/http/ownership';

export const ownership: Ownership = {
  conversation: ownsConversations,
  listing: ownsListings,
  deposit: ownsDeposits,
  invoice: ownsInvoices,
  transaction: ownsTransactions,
  application: ownsApplications,
  invite: ownsInvites,
  login: ownsLogins,
  notification: ownsNotifications,
  savedSearch: ownsSavedSearches,
};
