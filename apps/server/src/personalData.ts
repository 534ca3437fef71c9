import { accountPersonalData } from './modules/account';
import { agentPersonalData } from './modules/agent';
import { businessPersonalData } from './modules/business';
import { couponPersonalData } from './modules/coupon';
import { favoritePersonalData } from './modules/favorite';
import { feedbackPersonalData } from './modules/feedback';
import { inboxPersonalData } from './modules/inbox';
import { invoicePersonalData } from './modules/invoice';
import { loyaltyPersonalData } from './modules/loyalty';
import { myListingPersonalData } from './modules/myListing';
import { notificationPersonalData } from './modules/notification';
import { paymentPersonalData } from './modules/payment';
import { photoPersonalData } from './modules/photo';
import { placePersonalData } from './modules/place';
import { listingPersonalData } from './modules/profile';
import { pushUpPersonalData } from './modules/pushUp';
import { recruiterPersonalData } from './modules/recruiter';
import { reportPersonalData } from './modules/report';
import { rewardPersonalData } from './modules/reward';
import { savedSearchPersonalData } from './modules/savedSearch';
import { seekerPersonalData } from './modules/seeker';
import { trackingPersonalData } from './modules/tracking';
import { walletPersonalData } from './modules/wallet';
import type { PersonalData } from './platform/personalData';

/**
 * Each name is a key of the user's download. They erase in this order: the account late, since the
 * others may read it, and photos last, since a rollback would not bring their files back.
 */
export const personalData = {
  favorites: favoritePersonalData,
  saved_searches: savedSearchPersonalData,
  conversations: inboxPersonalData,
  notifications: notificationPersonalData,
  reports: reportPersonalData,
  feedback: feedbackPersonalData,
  contacts: trackingPersonalData,
  streets: placePersonalData,
  listing_history: myListingPersonalData,
  wallet: walletPersonalData,
  coupons: couponPersonalData,
  loyalty: loyaltyPersonalData,
  deposits: paymentPersonalData,
  invoices: invoicePersonalData,
  push_ups: pushUpPersonalData,
  rewards: rewardPersonalData,
  business: businessPersonalData,
  job_seeker: seekerPersonalData,
  recruiting: recruiterPersonalData,
  agency: agentPersonalData,
  listings: listingPersonalData,
  account: accountPersonalData,
  photos: photoPersonalData,
} satisfies Record<string, PersonalData>;
