import { accountExamples } from './account';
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
import { reportExamples } from './report';
import { rewardExamples } from './reward';
import { savedSearchExamples } from './savedSearch';
import { searchExamples } from './search';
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
  ...categoryExamples,
  ...contentExamples,
  ...couponExamples,
  ...editorialExamples,
  ...favoriteExamples,
  ...feedbackExamples,
  ...filterExamples,
  ...inboxExamples,
  ...invoiceExamples,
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
  ...reportExamples,
  ...rewardExamples,
  ...savedSearchExamples,
  ...searchExamples,
  ...sellerExamples,
  ...seoExamples,
  ...serviceExamples,
  ...siteExamples,
  ...staffExamples,
  ...trackingExamples,
  ...walletExamples,
};
