// Generated from the contract: a new call is covered without being listed here.
import { callNames, calls, type OwnedKind } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { FAILURE_CODE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startSession } from './modules/account';
import { notify } from './modules/notification';
import { recordLead } from './modules/tracking/leads';
import { rateLimits } from './platform/rateLimit/tables';
import { startTestServer } from './testing';
import { addUsers, giveMoney } from './testing/money';

const server = await startTestServer();

/** Only the owner's things hold it. */
const PRIVATE = 'riêng tư của chủ';

/** The first row of each table is the owner's, or the listing. */
const FIRST = 1;

/** The second user, who has called about each of the owner's listings. */
const LEAD_ID = 2;

let made = 0;

/** Makes a thing that the user owns, and answers its id. */
const MAKE: Record<OwnedKind, (user) => Promise<number>> = {
  async conversation(user) {
    const { id } = await server.ok('openConversation', { classified_id: FIRST }, user);
    await server.ok('unblockPartner', { id }, user);
    await server.ok('sendMessage', { id, client_id: crypto.randomUUID(), text: PRIVATE }, user);
    return id;
  },
  async deposit(user) {
    const deposit = { amount: 50_000, request_id: crypto.randomUUID() };
    return (await server.ok('createDeposit', deposit, user)).id;
  },
  async invoice(user) {
    const pack = { count: 100, expected_total: 500_000, request_id: crypto.randomUUID() };
    return (await server.ok('buyPushUps', pack, user)).id;
  },
  async listing(user) {
    const [id] = await server.publish({ user_id: user.id, phone: null });
    await recordLead(server.context, { listing_id: id, user_id: LEAD_ID, type: 0 });
    return id;
  },
  async login(user) {
    const token = await startSession(server.context, user.id);
    const { items } = await server.ok('getLogins', {}, { token });
    return items.find(({ is_current }) => is_current).id;
  },
  async notification(user) {
    const content = { title: PRIVATE, body: PRIVATE, url: '/' };
    await notify(server.context, { user_id: user.id, kind: 'account', ...content });
    return (await server.ok('getNotifications', {}, user)).items[0].id;
  },
  async savedSearch(user) {
    const search = { name: PRIVATE, filters: { q: `xe ${++made}` } };
    return (await server.ok('saveSearch', search, user)).id;
  },
  async transaction(user) {
    await giveMoney(server.context, user.id, 1000);
    return (await server.ok('getTransactions', {}, user)).items[0].id;
  },
};

/** An owner with one thing of each kind, about a listing whose seller hides. */
async function setScene() {
  const owner = await server.signUp('Chủ Sở Hữu');
  await addUsers(server.context, 1);
  const seller = await server.signUp('Người Giấu Tên');
  const { id: user_id, phone, full_name: contact_name } = seller;
  await server.publish({ user_id, phone, contact_name, is_anonymous: true });
  const owned = {};
  for (const [kind, make] of Object.entries(MAKE)) owned[kind] = await make(owner);
  return { owner, seller, owned };
}

/** Makes a call with a valid input. It aims at `ownedId` if it asks for an owner, else at the first row. */
async function callAimedAt(ownedId, name, caller) {
  await server.context.db().delete(rateLimits);
  const input = exampleInput(name);
  const { owns } = calls[name];
  const aims = Object.entries({ id: FIRST, ids: [FIRST], classified_id: FIRST });
  const taken = Object.fromEntries(aims.filter(([key]) => key in input));
  if (owns) taken[owns.field] = owns.field === 'ids' ? [ownedId] : ownedId;
  return server.call(name, { ...input, ...taken }, caller);
}

const isForStaff = (name) => ['staff', 'administrator'].includes(calls[name].access);

/** The status that someone who owns nothing here must get, if they must be refused. */
function refusalFor(role, name) {
  const { access, owns } = calls[name];
  if (access === 'anyone') return undefined;
  if (role === 'guest') return 401;
  if (access !== 'user') return 403;
  return owns && (owns.kind === 'listing' ? 403 : 404);
}

/** Logging out and deleting the account are calls too, so a caller may need replacing. */
async function stillIn(user) {
  return (await server.call('getSelf', {}, user)).status === 200 ? user : server.signUp();
}

function expectLetIn(name, { status }) {
  expect.soft([200, 400, 404], `${name} answered ${status}`).toContain(status);
}

function expectNoneOf(secrets, text, where) {
  expect
    .soft(
      secrets.filter((secret) => text.includes(secret)),
      where,
    )
    .toEqual([]);
}

const secretsOf = (...users) => users.flatMap(({ token, password }) => [token, password]);

test.each(['guest', 'stranger'])(
  'a %s gets what each call declares, and neither reads nor changes what is private',
  async (role) => {
    const { owner, seller, owned } = await setScene();
    const before = await server.ok('exportPersonalData', {}, owner);
    expect(JSON.stringify(before)).toContain(PRIVATE);
    const hidden = [
      ...secretsOf(owner, seller),
      owner.phone,
      seller.phone,
      seller.full_name,
      PRIVATE,
    ];
    let caller = {};

    for (const name of callNames) {
      if (role === 'stranger') caller = await stillIn(caller);
      const answer = await callAimedAt(owned[calls[name].owns?.kind], name, caller);
      const refusal = refusalFor(role, name);

      if (refusal) expect.soft(answer.status, name).toBe(refusal);
      else expectLetIn(name, answer);
      expectNoneOf(hidden, JSON.stringify(answer.body), name);
    }

    expect(await server.ok('exportPersonalData', {}, owner)).toEqual(before);
    expectNoneOf(hidden, server.logLines.join(), 'the log');
  },
);

test('the owner may make every user’s call, and no answer or log line gives a secret away', async () => {
  let { owner, seller } = await setScene();
  const { password, code, proof } = { ...exampleInput('register'), ...exampleInput('verifyOtp') };
  const hidden = [...secretsOf(owner, seller), seller.phone, seller.full_name, password, '$argon2'];

  for (const name of callNames.filter((each) => !isForStaff(each))) {
    owner = await stillIn(owner);
    const { owns } = calls[name];
    const id = owns ? await MAKE[owns.kind](owner) : FIRST;
    const answer = await callAimedAt(id, name, owner);

    // A rule may still refuse, as it does to show a listing that is not hidden.
    const isByRule = answer.status === 400 && answer.body.code !== FAILURE_CODE.invalid;
    if (owns) expect.soft(isByRule ? 200 : answer.status, name).toBe(200);
    else expectLetIn(name, answer);
    expectNoneOf(hidden, JSON.stringify(answer.body), name);
  }

  const outbox = await (await server.request('/dev/outbox?format=json')).json();
  const sent = outbox.items.flatMap((message) => [message.code, message.link]).filter(Boolean);
  expect(sent).not.toEqual([]);
  const quoted = [code, proof, ...sent].map(
    (secret) => new RegExp(`[" =]${secret.replace(/\W/g, '\\$&')}\\b`),
  );
  expectNoneOf(hidden, server.logLines.join(), 'the log');
  expect(server.logLines.filter((line) => quoted.some((secret) => secret.test(line)))).toEqual([]);
});

test.each(['moderator', 'administrator'])(
  'a %s gets into the back office as far as the role goes, and into nobody’s own calls',
  async (role) => {
    const { owner, seller, owned } = await setScene();
    const staff = await server.signUpStaff(role);
    const hidden = [...secretsOf(owner, seller, staff), '$argon2'];

    for (const name of callNames.filter((each) => isForStaff(each) || calls[each].owns)) {
      const { access, owns } = calls[name];
      const answer = await callAimedAt(owned[owns?.kind], name, staff);

      if (owns) expect.soft(answer.status, name).toBe(refusalFor('stranger', name));
      else if (access === 'staff' || access === role) expectLetIn(name, answer);
      else expect.soft(answer.status, name).toBe(403);
      expectNoneOf(hidden, JSON.stringify(answer.body), name);
    }
    expectNoneOf(hidden, server.logLines.join(), 'the log');
  },
);
