export { createOtpHandlers } from './handlers';
export { outboxRoutes } from './outbox';
export { redeemProof } from './proofs';
export { sweepOtps } from './sweep';
