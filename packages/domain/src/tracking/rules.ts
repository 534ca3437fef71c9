import type { CONTACT_TYPE } from '../listing/lifecycle';

/** The most listings that one call may report as seen. */
export const IMPRESSION_BATCH_LIMIT = 100;

export type ContactType = (typeof CONTACT_TYPE)[keyof typeof CONTACT_TYPE];
