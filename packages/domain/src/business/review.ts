import {
  BUSINESS_TYPE,
  type BusinessType,
  ORGANIZATION_STATUS,
  type OrganizationStatus,
} from './constants';

/** What staff vouch for. */
export interface BusinessIdentity {
  business_type: BusinessType;
  name: string;
  tax_code: string;
}

export const BUSINESS_DECISIONS = ['approve', 'reject', 'revoke'] as const;
export type BusinessDecision = (typeof BUSINESS_DECISIONS)[number];

export const BUSINESS_DECISION_NAME: Record<BusinessDecision, string> = {
  approve: 'Duyệt',
  reject: 'Từ chối',
  revoke: 'Thu hồi xác minh',
};

export const BUSINESS_TYPE_NAME: Record<BusinessType, string> = { 796: 'Công ty', 797: 'Cá nhân' };

export const BUSINESS_CODE_NAME: Record<BusinessType, string> = {
  796: 'Mã số thuế',
  797: 'Số định danh cá nhân',
};

export function isSameIdentity(a: BusinessIdentity, b: BusinessIdentity): boolean {
  return a.business_type === b.business_type && a.name === b.name && a.tax_code === b.tax_code;
}

export function acceptedStatusOf(type: BusinessType): OrganizationStatus {
  return type === BUSINESS_TYPE.company
    ? ORGANIZATION_STATUS.approved
    : ORGANIZATION_STATUS.isBusiness;
}

/** `isVerified`: an identity is approved, which may be an earlier one. */
export function businessDecisionsFor(status: OrganizationStatus, isVerified: boolean) {
  const allowed: Record<BusinessDecision, boolean> = {
    approve: status === ORGANIZATION_STATUS.waiting || status === ORGANIZATION_STATUS.reject,
    reject: status === ORGANIZATION_STATUS.waiting,
    revoke: isVerified,
  };
  return BUSINESS_DECISIONS.filter((decision) => allowed[decision]);
}
