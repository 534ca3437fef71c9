import { DAY_MS } from '@chophien/domain';
import { lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { otpCodes, otpProofs, outboxMessages } from './tables';

export async function sweepOtps({ db, now }: Context): Promise<void> {
  await db()
    .delete(otpCodes)
    .where(lte(otpCodes.expires_at, new Date(now())));
  await db()
    .delete(otpProofs)
    .where(lte(otpProofs.expires_at, new Date(now())));
  await db()
    .delete(outboxMessages)
    .where(lte(outboxMessages.sent_at, new Date(now() - DAY_MS)));
}
