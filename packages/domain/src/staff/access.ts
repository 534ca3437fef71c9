import { ADMIN_PATH } from './paths';
import type { StaffRole } from './roles';

/** Whether a role may open a page of the back office. Money and the audit log are not a moderator's. */
export function mayOpenAdminPage(role: StaffRole, path: string): boolean {
  const { revenue, invoices, transfers, prices, plans, coupons, loyaltyReviews, audit } =
    ADMIN_PATH;
  const reserved: string[] = [
    revenue,
    invoices,
    transfers,
    prices,
    plans,
    coupons,
    loyaltyReviews,
    audit,
  ];
  return role === 'administrator' || !reserved.includes(path);
}
