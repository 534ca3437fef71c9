import { accountHandlers, assertPhoneIsFree } from './modules/account';
import { categoryHandlers } from './modules/category';
import { favoriteHandlers } from './modules/favorite';
import { listingHandlers } from './modules/listing';
import { createOtpHandlers } from './modules/otp';
import { photoHandlers } from './modules/photo';
import { placeHandlers } from './modules/place';
import { postingHandlers } from './modules/posting';
import { searchHandlers } from './modules/search';
import { siteHandlers } from './modules/site';
import type { Handlers } from './platform/http/handler';

/** A call of the contract that has no handler here fails the type check. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...categoryHandlers,
  ...favoriteHandlers,
  ...listingHandlers,
  ...createOtpHandlers({ register: assertPhoneIsFree }),
  ...photoHandlers,
  ...placeHandlers,
  ...postingHandlers,
  ...searchHandlers,
  ...siteHandlers,
};
