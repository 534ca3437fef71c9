import { accountRoutes } from './account/routes';
import { agentRoutes } from './agent/routes';
import { businessRoutes } from './business/routes';
import { checkoutRoutes } from './checkout/routes';
import { contentRoutes } from './content/routes';
import { couponRoutes } from './coupon/routes';
import { favoriteRoutes } from './favorite/routes';
import { feedbackRoutes } from './feedback/routes';
import { homeRoutes } from './home/routes';
import { inboxRoutes } from './inbox/routes';
import { invoiceRoutes } from './invoice/routes';
import { jobRoutes } from './job/routes';
import { listingRoutes } from './listing/routes';
import { loyaltyRoutes } from './loyalty/routes';
import { myListingRoutes } from './myListing/routes';
import { notificationRoutes } from './notification/routes';
import { paymentRoutes } from './payment/routes';
import { postingRoutes } from './posting/routes';
import { profileRoutes } from './profile/routes';
import { propertyRoutes } from './property/routes';
import { recruiterRoutes } from './recruiter/routes';
import { savedSearchRoutes } from './savedSearch/routes';
import { searchRoutes } from './search/routes';
import { seekerRoutes } from './seeker/routes';
import { sellerRoutes } from './seller/routes';
import type { Route } from './shell/route';
import { siteRoutes } from './site/routes';
import { staffRoutes } from './staff/routes';
import { walletRoutes } from './wallet/routes';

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
  ...myListingRoutes,
  ...staffRoutes,
  ...walletRoutes,
  ...couponRoutes,
  ...loyaltyRoutes,
  ...paymentRoutes,
  ...checkoutRoutes,
  ...invoiceRoutes,
  ...jobRoutes,
  ...businessRoutes,
  ...seekerRoutes,
  ...recruiterRoutes,
  ...agentRoutes,
  ...siteRoutes,
];
