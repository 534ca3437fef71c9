export const BUSINESS_TYPE = { company: 796, individual: 797 } as const;
export type BusinessType = (typeof BUSINESS_TYPE)[keyof typeof BUSINESS_TYPE];

/** Staff accept a company as `approved`, and an individual, who is no organisation, as `isBusiness`. */
export const ORGANIZATION_STATUS = { reject: 1, waiting: 2, approved: 3, isBusiness: 4 } as const;
export type OrganizationStatus = (typeof ORGANIZATION_STATUS)[keyof typeof ORGANIZATION_STATUS];

/** Its owner included. */
export const MAX_COLLEAGUES = 50;

export const REGISTER_KEY = { lifetimeDays: 7, maxOpen: 10 } as const;

/** An agent's transfer to its sub-accounts: first the method, then the amounts. */
export const TRANSFER_STEP = { type: 1, input: 2 } as const;
export const TRANSFER_METHOD = { all: 1, separate: 2 } as const;
export const BUSINESS_LIMITS = {
  name: 150,
  address: 200,
  website: 200,
  description: 2000,
  reason: 500,
} as const;
