export { limitCouponGuesses } from './guesses';
export { couponHandlers } from './handlers';
export { issueCoupon } from './issueCoupon';
export { couponPersonalData } from './personalData';
export { priceCoupon, redeemCoupon, releaseCoupon } from './redemption';
export { coupons } from './tables';
