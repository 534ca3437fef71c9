import { accountHandlers, assertPhoneIsFree, assertPhoneIsKnown } from './modules/account';
import { agentHandlers } from './modules/agent';
import { agentFinanceHandlers } from './modules/agentFinance';
import { businessHandlers } from './modules/business';
import { categoryHandlers } from './modules/category';
import { comparisonHandlers } from './modules/comparison';
import { contentHandlers } from './modules/content';
import { couponHandlers } from './modules/coupon';
import { editorialHandlers } from './modules/editorial';
import { favoriteHandlers } from './modules/favorite';
import { feedbackHandlers } from './modules/feedback';
import { filterHandlers } from './modules/filter';
import { inboxHandlers } from './modules/inbox';
import { invoiceHandlers } from './modules/invoice';
import { jobHandlers } from './modules/job';
import { listingHandlers } from './modules/listing';
import { loyaltyHandlers } from './modules/loyalty';
import { moderationHandlers } from './modules/moderation';
import { myListingHandlers } from './modules/myListing';
import { notificationHandlers } from './modules/notification';
import { createOtpHandlers } from './modules/otp';
import { paymentHandlers } from './modules/payment';
import { photoHandlers } from './modules/photo';
import { placeHandlers } from './modules/place';
import { planHandlers } from './modules/plan';
import { postingHandlers } from './modules/posting';
import { createPersonalDataHandlers, profileHandlers } from './modules/profile';
import { propertyHandlers } from './modules/property';
import { pushUpHandlers } from './modules/pushUp';
import { recruiterHandlers } from './modules/recruiter';
import { reportHandlers } from './modules/report';
import { rewardHandlers } from './modules/reward';
import { savedSearchHandlers } from './modules/savedSearch';
import { searchHandlers } from './modules/search';
import { seekerHandlers } from './modules/seeker';
import { sellerHandlers } from './modules/seller';
import { seoHandlers } from './modules/seo';
import { serviceHandlers } from './modules/service';
import { siteHandlers } from './modules/site';
import { staffHandlers } from './modules/staff';
import { trackingHandlers } from './modules/tracking';
import { walletHandlers } from './modules/wallet';
import { personalData } from './personalData';
import type { Handlers } from './platform/http/handler';

/** A call of the contract that has no handler here fails the type check. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...agentFinanceHandlers,
  ...agentHandlers,
  ...businessHandlers,
  ...categoryHandlers,
  ...comparisonHandlers,
  ...contentHandlers,
  ...couponHandlers,
  ...editorialHandlers,
  ...favoriteHandlers,
  ...feedbackHandlers,
  ...filterHandlers,
  ...inboxHandlers,
  ...invoiceHandlers,
  ...jobHandlers,
  ...listingHandlers,
  ...loyaltyHandlers,
  ...moderationHandlers,
  ...myListingHandlers,
  ...notificationHandlers,
  ...createOtpHandlers({
    register: assertPhoneIsFree,
    login: assertPhoneIsKnown,
    reset: assertPhoneIsKnown,
  }),
  ...createPersonalDataHandlers(personalData),
  ...paymentHandlers,
  ...photoHandlers,
  ...placeHandlers,
  ...planHandlers,
  ...postingHandlers,
  ...profileHandlers,
  ...propertyHandlers,
  ...pushUpHandlers,
  ...recruiterHandlers,
  ...reportHandlers,
  ...rewardHandlers,
  ...savedSearchHandlers,
  ...searchHandlers,
  ...seekerHandlers,
  ...sellerHandlers,
  ...seoHandlers,
  ...serviceHandlers,
  ...siteHandlers,
  ...staffHandlers,
  ...trackingHandlers,
  ...walletHandlers,
};
