import { OTP, OTP_FAILURE_CODE, SECOND_MS } from '@chophien/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { hashToken, randomToken } from '../../platform/secrets';
import { otpProofs, type ScopedPurpose } from './tables';

/** What a code or a proof is good for, and for nothing else. */
export interface Claim {
  /** A phone in its stored form, or an e-mail address. */
  recipient: string;
  purpose: ScopedPurpose;
}

export async function issueProof({ db, now }: Context, claim: Claim): Promise<string> {
  const proof = randomToken();
  const expires_at = new Date(now() + OTP.proofLifetimeSeconds * SECOND_MS);
  await db()
    .insert(otpProofs)
    .values({ ...claim, proof_hash: hashToken(proof), expires_at });
  return proof;
}

export const proofInvalid = (
  message = 'Lượt xác thực đã hết hạn hoặc đã được dùng. Bạn hãy lấy mã mới.',
) => brokenRule(OTP_FAILURE_CODE.proofInvalid, message);

function isGood({ now }: Context, claim: Claim, proof: string) {
  return and(
    eq(otpProofs.proof_hash, hashToken(proof)),
    eq(otpProofs.recipient, claim.recipient),
    eq(otpProofs.purpose, claim.purpose),
    gt(otpProofs.expires_at, new Date(now())),
  );
}

export async function hasProof(context: Context, claim: Claim, proof: string): Promise<boolean> {
  return (await context.db().$count(otpProofs, isGood(context, claim, proof))) > 0;
}

/** Uses a proof up, or refuses it. Call it in the transaction that does what it allows. */
export async function redeemProof(
  context: Context,
  claim: Claim,
  proof: string,
  refusal: () => Error = proofInvalid,
): Promise<void> {
  const redeemed = await context
    .db()
    .delete(otpProofs)
    .where(isGood(context, claim, proof))
    .returning();
  if (redeemed.length === 0) throw refusal();
}
