export type AccountName =
  'main' | 'promotional' | 'revenue' | 'vat' | 'promotion' | 'unclaimed' | `provider:${string}`;

export interface LedgerAccount {
  name: AccountName;
  userId: number | null;
}

/** A positive amount raises the account. The entries of a transfer add up to zero. */
export interface LedgerEntry {
  account: LedgerAccount;
  amount: number;
}

export const mainOf = (userId: number): LedgerAccount => ({ name: 'main', userId });

export const promotionalOf = (userId: number): LedgerAccount => ({ name: 'promotional', userId });

const operator = (name: AccountName): LedgerAccount => ({ name, userId: null });

/** The operator's accounts. They may be negative. */
export const SYSTEM = {
  /** Falls by what users paid in through this provider. */
  provider: (name: string) => operator(`provider:${name}`),
  /** Sales, less VAT. */
  revenue: operator('revenue'),
  vat: operator('vat'),
  /** Falls by what was given away. */
  promotion: operator('promotion'),
  /** What deleted accounts left in their main balances. */
  unclaimed: operator('unclaimed'),
};
