export const BREAKPOINTS = { xs: 0, sm: 576, md: 768, lg: 990, xl: 1366, xxl: 1440 } as const;

export const LOGIN_REDIRECT_DELAY_MS = 100;

/** Sent with every tracking call. */
export const SITE_ID = 1;

/** How many viewed listings `classified_saved` keeps. */
export const VIEWED_LISTINGS_LIMIT = 10;

export const LOGOUT_CHANNEL = 'logout';

/** The IndexedDB database of the listings that can be read offline. */
export const COPIES_DATABASE = 'listing_copies';

export const STORAGE_KEY = {
  favorites: 'saved_favorites',
  viewedListings: 'classified_saved',
  display: 'display',
  logoutMessage: 'logoutMessage',
  clientId: 'mbn_cid',
  token: 'token',
  tokensByPhone: 'tokens_by_phone',
  theme: 'theme',
  recentSearches: 'recent_searches',
  /** Followed by the account's id, or by "guest". */
  contactDraftPrefix: 'contact_draft:',
  dismissedNotices: 'dismissed_notices',
  cachesCleanedAt: 'caches_cleaned_at',
  /** In `sessionStorage`. */
  reloadedBuild: 'reloaded_build',
  /** Followed by the account's id. */
  unsentMessagesPrefix: 'unsent_messages:',
  /** Followed by the code's purpose. */
  sentCodePrefix: 'otp_sent:',
  /** Followed by the account's id. */
  draftPrefix: 'posting_draft:',
  /** Followed by the account's id. */
  checkoutPrefix: 'checkout:',
} as const;

/** Pages that screens, menus and the server link to. */
export const PATH = {
  home: '/',
  search: '/tim-kiem',
  /** `?id=` edits that listing. */
  post: '/dang-tin',
  login: '/account/login',
  register: '/account/register',
  logout: '/account/logout',
  favorites: '/account/favorite',
  account: '/account/profile',
  forgotPassword: '/account/forgot-password',
  confirmEmail: '/account/confirm-email',
  notifications: '/account/notification',
  policy: '/account/policy',
  propertyHome: '/nha-dat',
  offices: '/branch',
  contact: '/contact',
  /** `?id=` opens a conversation. */
  inbox: '/dashboard/inbox',
  savedSearches: '/dashboard/saved-search',
  profile: '/dashboard/profile',
  editProfile: '/dashboard/profile/edit',
  changePassword: '/dashboard/profile/change-password',
  addPhone: '/dashboard/profile/phones/add',
  changeEmail: '/dashboard/profile/change-email',
  notificationSettings: '/dashboard/profile/notifications',
  myListings: '/dashboard/manage-listing',
  /** With `?id=`. */
  myListing: '/dashboard/manage-listing/detail',
  /** Followed by `/` and the listing's id, as is the next. */
  buyService: '/buy-service',
  buyJobService: '/buy-job-service',
  plans: '/goi-thanh-vien',
  /** `?id=` shows how that top-up stands. */
  deposit: '/dashboard/deposit',
  bankPayment: '/dashboard/bank-payment',
  transactions: '/dashboard/transactions',
  /** `?id=` opens an invoice. */
  invoices: '/dashboard/invoices',
  coupons: '/dashboard/coupon',
  loyalty: '/dashboard/loyalty-overview',
  loyaltyRules: '/dashboard/loyalty-rules',
  loyaltyPoints: '/dashboard/loyalty-points',
  loyaltyQuestions: '/dashboard/loyalty-questions',
  exchangePoints: '/dashboard/exchange-points',
  jobs: '/viec-lam/viec-tim-nguoi',
  jobseeker: '/jobseeker',
  createJobseeker: '/create-jobseeker',
  findCandidates: '/candidates',
  /** `?id=` opens an application. */
  applications: '/dashboard/candidates',
  createBusiness: '/dashboard/thong-tin-doanh-nghiep',
  editBusiness: '/dashboard/profile/business-edit',
  /** Followed by `/` and the tax code, with `?org_id=`. */
  organization: '/doanh-nghiep',
  agent: '/dashboard/agent',
  members: '/dashboard/members',
  invitations: '/dashboard/invitation',
  admin: '/admin',
} as const;
