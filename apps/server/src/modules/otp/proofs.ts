import { OTP, OTP_FAILURE_CODE, type OtpPurpose, SECOND_MS } from '@chophien/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { hashToken, randomToken } from '../../platform/secrets';
import { otpProofs } from './tables';

/** What a code or a proof is good for, and for nothing else. */
export interface Claim {
  /** A phone in its stored form, or an e-mail address. */
  recipient: string;
  purpose: OtpPurpose;
}

export async function issueProof({ db, now }: Context, claim: Claim): Promise<string> {
  const proof = randomToken();
  const expires_at = new Date(now() + OTP.proofLifetimeSeconds * SECOND_MS);
  await db()
    .insert(otpProofs)
    .values({ ...claim, proof_hash: hashToken(proof), expires_at });
  return proof;
}

/** Uses a proof up, or refuses it. Call it in the transaction that does what it allows. */
export async function redeemProof({ db, now }: Context, claim: Claim, proof: string) {
  const redeemed = await db()
    .delete(otpProofs)
    .where(
      and(
        eq(otpProofs.proof_hash, hashToken(proof)),
        eq(otpProofs.recipient, claim.recipient),
        eq(otpProofs.purpose, claim.purpose),
        gt(otpProofs.expires_at, new Date(now())),
      ),
    )
    .returning();

  if (redeemed.length === 0) {
    throw brokenRule(
      OTP_FAILURE_CODE.proofInvalid,
      'Lượt xác thực đã hết hạn hoặc đã được dùng. Bạn hãy lấy mã mới.',
    );
  }
}
