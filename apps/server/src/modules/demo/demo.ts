/** What the first fill has stored, for the features that build on it. */
export interface Demo {
  /** The login that has something on every page. */
  regularId: number;
  /** The login that has nothing yet. */
  newcomerId: number;
  seekerId: number;
  recruiterId: number;
  agentId: number;
  memberId: number;
  moderatorId: number;
  administratorId: number;
  /** Oldest first. */
  listingIds: number[];
}
