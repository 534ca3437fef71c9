import { accountRoutes } from './account/routes';
import { contentRoutes } from './content/routes';
import { favoriteRoutes } from './favorite/routes';
import { feedbackRoutes } from './feedback/routes';
import { homeRoutes } from './home/routes';
import { inboxRoutes } from './inbox/routes';
import { listingRoutes } from './listing/routes';
import { notificationRoutes } from './notification/routes';
import { postingRoutes } from './posting/routes';
import { profileRoutes } from './profile/routes';
import { propertyRoutes } from './property/routes';
import { savedSearchRoutes } from './savedSearch/routes';
import { searchRoutes } from './search/routes';
import { sellerRoutes } from './seller/routes';
import type { Route } from './shell/route';
import { siteRoutes } from './site/routes';

export const ROUTES: Route[] = [
  ...homeRoutes,
  ...searchRoutes,
  ...listingRoutes,
  ...sellerRoutes,
  ...propertyRoutes,
  ...postingRoutes,
  ...favoriteRoutes,
  ...savedSearchRoutes,
  ...inboxRoutes,
  ...notificationRoutes,
  ...accountRoutes,
  ...profileRoutes,
  ...contentRoutes,
  ...feedbackRoutes,
  ...siteRoutes,
];
