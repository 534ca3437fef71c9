export { redeemCode } from './codes';
export { createOtpHandlers } from './handlers';
export { outboxRoutes } from './outbox';
export { type Claim, hasProof, issueProof, proofInvalid, redeemProof } from './proofs';
export { assertCanSend, deliverCode, sendWithinLimits } from './send';
export { sweepOtps } from './sweep';
