import { accountExamples } from './account';
import { agentExamples } from './agent';
import { agentFinanceExamples } from './agentFinance';
import { businessExamples } from './business';
import { categoryExamples } from './category';
import { contentExamples } from './content';
import { couponExamples } from './coupon';
import { editorialExamples } from './editorial';
import type { Examples } from './example';
import { favoriteExamples } from './favorite';
import { feedbackExamples } from './feedback';
import { filterExamples } from './filter';
import { inboxExamples } from './inbox';
import { invoiceExamples } from './invoice';
import { jobExamples } from './job';
import { listingExamples } from './listing';
import { loyaltyExamples } from './loyalty';
import { moderationExamples } from './moderation';
import { myListingExamples } from './myListing';
import { notificationExamples } from './notification';
import { paymentExamples } from './payment';
import { photoExamples } from './photo';
import { placeExamples } from './place';
import { planExamples } from './plan';
import { postingExamples } from './posting';
import { profileExamples } from './profile';
import { propertyExamples } from './property';
import { pushUpExamples } from './pushUp';
import { recruiterExamples } from './recruiter';
import { reportExamples } from './report';
import { rewardExamples } from './reward';
import { savedSearchExamples } from './savedSearch';
import { searchExamples } from './search';
import { seekerExamples } from './seeker';
import { sellerExamples } from './seller';
import { seoExamples } from './seo';
import { serviceExamples } from './service';
import { siteExamples } from './site';
import { staffExamples } from './staff';
import { trackingExamples } from './tracking';
import { walletExamples } from './wallet';

export { EXAMPLE_TOKEN, type Example } from './example';
export { exampleInput } from './inputs';

/** What each call answers unless a story says otherwise. A call without one fails the type check. */
export const examples: Examples = {
  ...accountExamples,
  ...agentExamples,
  ...agentFinanceExamples,
  ...businessExamples,
  ...categoryExamples,
  ...contentExamples,
  ...couponExamples,
  ...editorialExamples,
  ...favoriteExamples,
  ...feedbackExamples,
  ...filterExamples,
  ...inboxExamples,
  ...invoiceExamples,
  ...jobExamples,
  ...listingExamples,
  ...loyaltyExamples,
  ...moderationExamples,
  ...myListingExamples,
  ...notificationExamples,
  ...paymentExamples,
  ...photoExamples,
  ...placeExamples,
  ...planExamples,
  ...postingExamples,
  ...profileExamples,
  ...propertyExamples,
  ...pushUpExamples,
  ...recruiterExamples,
  ...reportExamples,
  ...rewardExamples,
  ...savedSearchExamples,
  ...searchExamples,
  ...seekerExamples,
  ...sellerExamples,
  ...seoExamples,
  ...serviceExamples,
  ...siteExamples,
  ...staffExamples,
  ...trackingExamples,
  ...walletExamples,
};
