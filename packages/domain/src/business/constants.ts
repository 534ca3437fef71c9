export const BUSINESS_TYPE = { company: 796, individual: 797 } as const;

export const ORGANIZATION_STATUS = { reject: 1, waiting: 2, approved: 3, isBusiness: 4 } as const;

/** An agent's transfer to its sub-accounts: first the method, then the amounts. */
export const TRANSFER_STEP = { type: 1, input: 2 } as const;
export const TRANSFER_METHOD = { all: 1, separate: 2 } as const;
