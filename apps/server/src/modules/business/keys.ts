import { randomInt } from 'node:crypto';
import {
  DAY_MS,
  type Employer,
  MAX_COLLEAGUES,
  normalizeRegisterKey,
  PATH,
  REGISTER_KEY,
  REGISTER_KEY_ALPHABET,
  REGISTER_KEY_LENGTH,
} from '@chophien/domain';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { keyedHash } from '../../platform/secrets';
import { isSuspended, withUser } from '../account';
import { notify } from '../notification';
import { findBusinessOf, isOrganization, toEmployer } from './employers';
import { lockBusiness, lockOwnBusiness } from './rows';
import { businesses, colleagues, registerKeys } from './tables';

const refuseKey = (code: string, message: string) => brokenRule(code, message, 'register_key');

const keyInvalid = () =>
  refuseKey(
    'register_key_invalid',
    'Mã mời không đúng, đã được dùng hoặc đã hết hạn. Bạn hãy kiểm tra lại, hoặc xin người quản lý một mã mới.',
  );

function toOpenKey({ id, ending, expires_at }: typeof registerKeys.$inferSelect) {
  return { id, ending, expires_at: expires_at.toISOString() };
}

function randomKey(): string {
  const pick = () => REGISTER_KEY_ALPHABET[randomInt(REGISTER_KEY_ALPHABET.length)];
  return normalizeRegisterKey(Array.from({ length: REGISTER_KEY_LENGTH }, pick).join(''));
}

export async function listOpenKeys({ db, now }: Context, businessId: number) {
  const rows = await db()
    .select()
    .from(registerKeys)
    .where(
      and(eq(registerKeys.business_id, businessId), gt(registerKeys.expires_at, new Date(now()))),
    )
    .orderBy(registerKeys.id);
  return rows.map(toOpenKey);
}

export function createRegisterKey(context: Context, ownerId: number) {
  return context.transaction(async () => {
    const business = await lockOwnBusiness(context, ownerId);
    if (!business || !isOrganization(business)) {
      throw brokenRule(
        'not_organization_owner',
        'Chỉ người quản lý của một công ty đã xác minh mới tạo được mã mời.',
      );
    }

    const now = context.now();
    const isOurs = eq(registerKeys.business_id, business.id);
    await context
      .db()
      .delete(registerKeys)
      .where(and(isOurs, lte(registerKeys.expires_at, new Date(now))));
    if ((await context.db().$count(registerKeys, isOurs)) >= REGISTER_KEY.maxOpen) {
      throw brokenRule(
        'too_many_keys',
        `Bạn đang có ${REGISTER_KEY.maxOpen} mã mời chưa dùng. Hãy hủy bớt để tạo mã mới.`,
      );
    }

    const register_key = randomKey();
    const [row] = await context
      .db()
      .insert(registerKeys)
      .values({
        business_id: business.id,
        key_hash: keyedHash(context.settings, register_key),
        ending: register_key.slice(-4),
        expires_at: new Date(now + REGISTER_KEY.lifetimeDays * DAY_MS),
      })
      .returning();
    return { ...toOpenKey(found(row)), register_key };
  });
}

export function revokeRegisterKey(context: Context, ownerId: number, id: number): Promise<void> {
  return context.transaction(async () => {
    const business = found(await lockOwnBusiness(context, ownerId));
    const [revoked] = await context
      .db()
      .delete(registerKeys)
      .where(and(eq(registerKeys.business_id, business.id), eq(registerKeys.id, id)))
      .returning();
    found(revoked);
  });
}

/** Answers its company, locked. Of two who bring one key, the second finds it gone. */
async function takeKey(context: Context, key: string) {
  const isIt = and(
    eq(registerKeys.key_hash, keyedHash(context.settings, key)),
    gt(registerKeys.expires_at, new Date(context.now())),
  );
  const [seen] = await context.db().select().from(registerKeys).where(isIt);
  const business = seen && (await lockBusiness(context, eq(businesses.id, seen.business_id)));
  if (!business || (await isSuspended(context, business.owner_id))) throw keyInvalid();

  const taken = await context.db().delete(registerKeys).where(isIt).returning();
  if (taken.length === 0) throw keyInvalid();
  return business;
}

/** A refusal leaves the key unused. */
export function joinBusiness(context: Context, user_id: number, key: string): Promise<Employer> {
  return withUser(context, user_id, async ({ full_name }) => {
    if (await findBusinessOf(context, user_id)) {
      throw refuseKey(
        'already_in_business',
        'Bạn đang thuộc một doanh nghiệp. Hãy rời hoặc xóa doanh nghiệp đó trước.',
      );
    }

    const business = await takeKey(context, key);
    const size = await context.db().$count(colleagues, eq(colleagues.business_id, business.id));
    if (size >= MAX_COLLEAGUES) {
      throw refuseKey('business_full', `Doanh nghiệp này đã đủ ${MAX_COLLEAGUES} người.`);
    }

    const joined_at = new Date(context.now());
    await context.db().insert(colleagues).values({ user_id, business_id: business.id, joined_at });
    await notify(context, {
      user_id: business.owner_id,
      kind: 'invite',
      title: `${full_name} đã tham gia doanh nghiệp của bạn`,
      body: 'Nếu đây không phải người bạn mời, hãy gỡ họ khỏi nhóm tuyển dụng.',
      url: PATH.editBusiness,
    });
    return found(toEmployer(context, business));
  });
}
