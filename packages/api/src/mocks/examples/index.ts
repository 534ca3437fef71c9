import { accountExamples } from './account';
import { categoryExamples } from './category';
import { contentExamples } from './content';
import type { Examples } from './example';
import { favoriteExamples } from './favorite';
import { feedbackExamples } from './feedback';
import { filterExamples } from './filter';
import { inboxExamples } from './inbox';
import { listingExamples } from './listing';
import { notificationExamples } from './notification';
import { photoExamples } from './photo';
import { placeExamples } from './place';
import { postingExamples } from './posting';
import { profileExamples } from './profile';
import { propertyExamples } from './property';
import { reportExamples } from './report';
import { savedSearchExamples } from './savedSearch';
import { searchExamples } from './search';
import { sellerExamples } from './seller';
import { seoExamples } from './seo';
import { siteExamples } from './site';
import { trackingExamples } from './tracking';

export { EXAMPLE_TOKEN, type Example } from './example';
export { exampleInput } from './inputs';

/** What each call answers unless a story says otherwise. A call without one fails the type check. */
export const examples: Examples = {
  ...accountExamples,
  ...categoryExamples,
  ...contentExamples,
  ...favoriteExamples,
  ...feedbackExamples,
  ...filterExamples,
  ...inboxExamples,
  ...listingExamples,
  ...notificationExamples,
  ...photoExamples,
  ...placeExamples,
  ...postingExamples,
  ...profileExamples,
  ...propertyExamples,
  ...reportExamples,
  ...savedSearchExamples,
  ...searchExamples,
  ...sellerExamples,
  ...seoExamples,
  ...siteExamples,
  ...trackingExamples,
};
