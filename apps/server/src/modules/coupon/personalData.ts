import { eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listOwnCoupons } from './ownCoupons';
import { coupons } from './tables';

export const couponPersonalData: PersonalData = {
  export: listOwnCoupons,

  /** Coupons and their uses explain invoices, which outlive the account. They name no one. */
  async erase({ db }, userId) {
    await db().update(coupons).set({ is_active: false }).where(eq(coupons.user_id, userId));
  },
};
