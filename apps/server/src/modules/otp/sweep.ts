import { lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { otpCodes, otpProofs } from './tables';

export async function sweepOtps({ db, now }: Context): Promise<void> {
  await db()
    .delete(otpCodes)
    .where(lte(otpCodes.expires_at, new Date(now())));
  await db()
    .delete(otpProofs)
    .where(lte(otpProofs.expires_at, new Date(now())));
}
