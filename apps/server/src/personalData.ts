import { accountPersonalData } from './modules/account';
import { favoritePersonalData } from './modules/favorite';
import { feedbackPersonalData } from './modules/feedback';
import { inboxPersonalData } from './modules/inbox';
import { notificationPersonalData } from './modules/notification';
import { photoPersonalData } from './modules/photo';
import { listingPersonalData } from './modules/profile';
import { reportPersonalData } from './modules/report';
import { savedSearchPersonalData } from './modules/savedSearch';
import { trackingPersonalData } from './modules/tracking';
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
  listings: listingPersonalData,
  account: accountPersonalData,
  photos: photoPersonalData,
} satisfies Record<string, PersonalData>;
