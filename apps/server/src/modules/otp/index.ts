export { redeemProof } from './proofs';
