// Generated from the contract: a new call is covered without being listed here.
import { callNames, calls, type OwnedKind } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { expect, test } from 'vitest';
import { startSession } from './modules/account';
import { notify } from './modules/notification';
import { rateLimits } from './platform/rateLimit/tables';
import { startTestServer } from './testing';

const server = await startTestServer();

/** Only the owner's things hold it. */
const PRIVATE = 'riêng tư của chủ';

/** The first row of each table is the owner's, or the listing. */
const FIRST = 1;

let made = 0;

/** Makes a thing that the user owns, and answers its id. */
const MAKE: Record<OwnedKind, (user) => Promise<number>> = {
  async conversation(user) {
    const { id } = await server.ok('openConversation', { classified_id: FIRST }, user);
    await server.ok('unblockPartner', { id }, user);
    await server.ok('sendMessage', { id, client_id: crypto.randomUUID(), text: PRIVATE }, user);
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
};

/** An owner with one thing of each kind, about a listing whose seller hides. */
async function setScene() {
  const owner = await server.signUp('Chủ Sở Hữu');
  const seller = await server.signUp('Người Giấu Tên');
  const { id: user_id, phone, full_name: contact_name } = seller;
  await server.publish({ user_id, phone, contact_name, is_anonymous: true });
  for (const make of Object.values(MAKE)) await make(owner);
  return { owner, seller };
}

/** Makes a call with a valid input, which aims at the given id wherever it takes one. */
async function callAimedAt(id, name, caller) {
  await server.context.db().delete(rateLimits);
  const input = exampleInput(name);
  const aims = { id, ids: [id], classified_id: FIRST };
  const taken = Object.entries(aims).filter(([key]) => key in input);
  return server.call(name, { ...input, ...Object.fromEntries(taken) }, caller);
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
    const { owner, seller } = await setScene();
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
      const { access, owns } = calls[name];
      const answer = await callAimedAt(FIRST, name, caller);

      if (role === 'guest' && access !== 'anyone') expect.soft(answer.status, name).toBe(401);
      else if (owns) expect.soft(answer.status, name).toBe(404);
      else expectLetIn(name, answer);
      expectNoneOf(hidden, JSON.stringify(answer.body), name);
    }

    expect(await server.ok('exportPersonalData', {}, owner)).toEqual(before);
    expectNoneOf(hidden, server.logLines.join(), 'the log');
  },
);

test('the owner may make every call, and no answer or log line gives a secret away', async () => {
  let { owner, seller } = await setScene();
  const { password, code, proof } = { ...exampleInput('register'), ...exampleInput('verifyOtp') };
  const hidden = [...secretsOf(owner, seller), seller.phone, seller.full_name, password, '$argon2'];

  for (const name of callNames) {
    owner = await stillIn(owner);
    const { owns } = calls[name];
    const id = owns ? await MAKE[owns.kind](owner) : FIRST;
    const answer = await callAimedAt(id, name, owner);

    if (owns) expect.soft([answer.status, answer.body.code], name).toEqual([200, undefined]);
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
