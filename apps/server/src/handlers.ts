import { accountHandlers, assertPhoneIsFree, assertPhoneIsKnown } from './modules/account';
import { categoryHandlers } from './modules/category';
import { comparisonHandlers } from './modules/comparison';
import { contentHandlers } from './modules/content';
import { favoriteHandlers } from './modules/favorite';
import { feedbackHandlers } from './modules/feedback';
import { filterHandlers } from './modules/filter';
import { inboxHandlers } from './modules/inbox';
import { listingHandlers } from './modules/listing';
import { notificationHandlers } from './modules/notification';
import { createOtpHandlers } from './modules/otp';
import { photoHandlers } from './modules/photo';
import { placeHandlers } from './modules/place';
import { postingHandlers } from './modules/posting';
import { createPersonalDataHandlers, profileHandlers } from './modules/profile';
import { propertyHandlers } from './modules/property';
import { reportHandlers } from './modules/report';
import { savedSearchHandlers } from './modules/savedSearch';
import { searchHandlers } from './modules/search';
import { sellerHandlers } from './modules/seller';
import { seoHandlers } from './modules/seo';
import { siteHandlers } from './modules/site';
import { trackingHandlers } from './modules/tracking';
import { personalData } from './personalData';
import type { Handlers } from './platform/http/handler';

/** A call of the contract that has no handler here fails the type check. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...categoryHandlers,
  ...comparisonHandlers,
  ...contentHandlers,
  ...favoriteHandlers,
  ...feedbackHandlers,
  ...filterHandlers,
  ...inboxHandlers,
  ...listingHandlers,
  ...notificationHandlers,
  ...createOtpHandlers({
    register: assertPhoneIsFree,
    login: assertPhoneIsKnown,
    reset: assertPhoneIsKnown,
  }),
  ...createPersonalDataHandlers(personalData),
  ...photoHandlers,
  ...placeHandlers,
  ...postingHandlers,
  ...profileHandlers,
  ...propertyHandlers,
  ...reportHandlers,
  ...savedSearchHandlers,
  ...searchHandlers,
  ...sellerHandlers,
  ...seoHandlers,
  ...siteHandlers,
  ...trackingHandlers,
};
