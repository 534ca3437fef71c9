/** Names the terms and privacy policy that a new user agrees to. Change it when their substance does. */
export const CONSENT_VERSION = '2026-01';
