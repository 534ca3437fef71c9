import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { findUserByPhone, startSession } from './modules/account';
import { fillDemo } from './modules/demo';
import { AGENT, MEMBER, RECRUITER, REGULAR, SEEKER } from './modules/demo/logins';
import { hiringSteps } from './modules/recruiter/testHiring';
import { jpegFile, startTestServer } from './testing';
import { accountSteps } from './testing/accounts';

const server = await startTestServer();
const { isLoggedIn, proofOf, refusalOf } = accountSteps(server);
const hiring = hiringSteps(server);

/** Columns that no longer name a user once the account is deleted. */
const ERASED = [
  'account_grants.user_id',
  'agencies.id',
  'agent_members.agent_id',
  'agent_members.user_id',
  'applications.user_id',
  'applied_jobs.user_id',
  'business_colleagues.user_id',
  'businesses.owner_id',
  'candidate_purchases.buyer_id',
  'candidate_purchases.seeker_id',
  'chat_blocks.blocker_id',
  'conversation_reports.reporter_id',
  'favorites.user_id',
  'feedbacks.user_id',
  'known_matches.user_id',
  'lead_states.user_id',
  'listing_leads.user_id',
  'listing_reports.user_id',
  'monthly_claims.user_id',
  'notification_keys.user_id',
  'notifications.user_id',
  'other_phones.user_id',
  'photos.user_id',
  'push_schedules.user_id',
  'push_ups.user_id',
  'saved_searches.user_id',
  'seeker_profiles.user_id',
  'sessions.user_id',
  'street_proposers.user_id',
  'tickets.user_id',
  'user_settings.user_id',
];

const BY_STAFF = 'What staff did, and nothing of the person';
const BOOKS = 'The books must still add up, without the person';
const OTHER_SIDE = 'The other side keeps the conversation, without this side’s words';

/** Columns that still point at the emptied `users` row, each with its reason. */
const KEPT = {
  'allowances.user_id': BOOKS,
  'articles.updated_by': BY_STAFF,
  'audit_log.actor_id': BY_STAFF,
  'banners.updated_by': BY_STAFF,
  'chat_blocks.blocked_id': 'Somebody else’s choice',
  'collections.updated_by': BY_STAFF,
  'commissions.agent_id': BOOKS,
  'consents.user_id': 'Evidence of consent: a version and a time',
  'conversation_members.user_id': OTHER_SIDE,
  'conversations.buyer_id': OTHER_SIDE,
  'conversations.seller_id': OTHER_SIDE,
  'coupon_uses.user_id': BOOKS,
  'coupons.user_id': BOOKS,
  'deposits.user_id': BOOKS,
  'feedbacks.handled_by': BY_STAFF,
  'invoices.user_id': BOOKS,
  'ledger_entries.user_id': BOOKS,
  'listings.user_id': 'Emptied; payments and conversations refer to them',
  'loyalty_spends.user_id': BOOKS,
  'member_invoices.agent_id': BOOKS,
  'member_invoices.user_id': BOOKS,
  'member_transfers.agent_id': BOOKS,
  'member_transfers.user_id': BOOKS,
  'memberships.user_id': BOOKS,
  'notices.updated_by': BY_STAFF,
  'offices.updated_by': BY_STAFF,
  'point_entries.user_id': BOOKS,
  'receipts.decided_by': BY_STAFF,
  'receipts.user_id': BOOKS,
  'reward_claims.user_id': BOOKS,
  'wallets.user_id': BOOKS,
};

const query = async (text) => (await server.context.db().execute(sql.raw(text))).rows;

/** A bank transfer that matches no account is nobody's yet, and staff need its note to return it. */
const NOBODYS = /^receipts \(\d+,\w+,unmatched,no_code,/;

async function everythingStored() {
  const tables = await query(`select tablename from pg_tables where schemaname = 'public'`);
  const contents = [];
  for (const { tablename } of tables) {
    for (const { row } of await query(`select t::text as row from "${tablename}" t`)) {
      contents.push(`${tablename} ${row}`);
    }
  }
  return contents.filter((text) => !NOBODYS.test(text));
}

async function logIn(login) {
  const row = await findUserByPhone(server.context, login.phone);
  return { ...row, ...login, token: await startSession(server.context, row.id) };
}

async function forfeitOf(user) {
  const { main_balance, promotional_balance } = await server.ok('getAccount', {}, user);
  return main_balance + promotional_balance;
}

async function expectErased({ id }) {
  for (const key of ERASED) {
    const [table, column] = key.split('.');
    expect(await query(`select 1 from ${table} where ${column} = ${id}`), key).toEqual([]);
  }
}

test('every foreign key to users is erased by a module, or kept for a stated reason', async () => {
  const keys = await query(`
    select conrelid::regclass || '.' || attname as name
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
    where confrelid = 'users'::regclass`);
  expect(keys.map(({ name }) => name).sort()).toEqual([...ERASED, ...Object.keys(KEPT)].sort());
});

test('the demo’s busiest user downloads everything, and is then gone without a trace', async () => {
  await fillDemo(server.context, () => {}, 12);
  const user = await logIn(REGULAR);
  const [id] = await server.publish({
    user_id: user.id,
    title: 'Đàn tranh gia truyền',
    phone: user.phone,
  });
  const photo = await server.ok('uploadPhoto', { file: await jpegFile(40, 30) }, user);
  const found = async () =>
    (await server.ok('searchListings', { q: 'đàn tranh gia truyền' })).items.map((item) => item.id);
  expect(await found()).toContain(id);

  const download = JSON.stringify(await server.ok('exportPersonalData', {}, user));
  const own = [user.phone, '0900000011', user.email, user.description, user.full_name];
  for (const text of [...own, 'Đàn tranh gia truyền', photo.url]) expect(download).toContain(text);
  expect(download).not.toMatch(/argon2|_hash/);

  const forfeit = await forfeitOf(user);
  expect(await refusalOf('deleteAccount', { forfeit }, user)).toBe('authorization_required');
  const { proof } = await server.ok('authorizeChange', { ...user, change: 'delete_account' }, user);
  await server.ok('deleteAccount', { proof, forfeit }, user);

  await expectErased(user);
  const stored = await everythingStored();
  expect(stored.filter((text) => own.some((each) => text.includes(each)))).toEqual([]);
  expect(await isLoggedIn(user)).toBe(false);
  expect(await found()).not.toContain(id);
  expect(await refusalOf('getListing', { id })).toBe('not_found');
  expect((await server.request(photo.url)).status).toBe(404);
  expect(await refusalOf('sendOtp', { phone: user.phone })).toBeUndefined();
}, 60_000);

test('the demo’s seeker, recruiter, member and agent are gone without a trace too', async () => {
  await fillDemo(server.context, () => {}, 12);
  const people = await Promise.all([SEEKER, RECRUITER, MEMBER, AGENT].map(logIn));
  const [seeker, recruiter] = people;
  const [{ id: candidate_id }] = await query(
    `select id from seeker_profiles where user_id = ${seeker.id}`,
  );
  const buyer = await hiring.person('Người Mua');
  await hiring.fund(buyer, 100_000);
  await server.ok('buyBasket', await hiring.contactOrder(buyer, { candidate_id }), buyer);
  await hiring.apply(seeker, await hiring.postJob(recruiter));

  for (const user of people) {
    const proof = await proofOf(user, 'delete_account');
    await server.ok('deleteAccount', { proof, forfeit: await forfeitOf(user) }, user);
    await expectErased(user);
  }
  const own = people.flatMap(({ phone, full_name }) => [phone, full_name]);
  const stored = await everythingStored();
  expect(stored.filter((text) => own.some((each) => text.includes(each)))).toEqual([]);
}, 60_000);
