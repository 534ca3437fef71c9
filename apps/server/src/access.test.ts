// Generated from the contract: a new call is covered without being listed here.
import { callNames, calls } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { FAILURE_CODE, USER_TYPE, USER_TYPES } from '@chophien/domain';
import { expect, test } from 'vitest';
import { financeSteps, transferOf } from './modules/agentFinance/testFinance';
import { hiringSteps } from './modules/recruiter/testHiring';
import { rateLimits } from './platform/rateLimit/tables';
import { startTestServer } from './testing';
import { addUsers, giveMoney } from './testing/money';
import { FIRST, makersOn, PRIVATE } from './testing/owned';

const server = await startTestServer();
const MAKE = makersOn(server);
const agency = financeSteps(server);
const hiring = hiringSteps(server);

/** An owner with one thing of each kind, a listing whose seller hides, and a findable seeker. */
async function setScene() {
  const owner = await server.signUp('Chủ Sở Hữu');
  await addUsers(server.context, 1);
  const seller = await server.signUp('Người Giấu Tên');
  const { id: user_id, phone, full_name: contact_name } = seller;
  await server.publish({ user_id, phone, contact_name, is_anonymous: true });
  const candidate = await hiring.seeker({ full_name: 'Tạ Ẩn Danh' });
  const owned = {};
  for (const [kind, make] of Object.entries(MAKE)) owned[kind] = await make(owner);
  return { owner, seller, candidate, owned };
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
  if (access !== 'user' && access !== role) return 403;
  return owns && (owns.kind === 'listing' ? 403 : 404);
}

/** Someone of each role who has nothing to do with the owner. */
const NEW_CALLER = {
  stranger: () => server.signUp(),
  async recruiter() {
    const user = await hiring.company();
    await hiring.postJob(user);
    return user;
  },
  async agent() {
    const user = await agency.agent();
    await agency.member(user);
    return user;
  },
};

/** Logging out, and deleting the account or its business, are calls too, so a caller may need replacing. */
async function stillIn(user, role = 'stranger') {
  const check = { recruiter: 'getMyBusiness', agent: 'getOwnAgency' }[role] ?? 'getSelf';
  const { status, body } = await server.call(check, {}, user);
  return status === 200 && body.employer !== null ? user : NEW_CALLER[role]();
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

test.each(['guest', 'stranger', 'recruiter', 'agent'])(
  'any %s gets what each call declares, and neither reads nor changes what is private',
  async (role) => {
    const { owner, seller, candidate, owned } = await setScene();
    const before = await server.ok('exportPersonalData', {}, owner);
    const received = await server.ok('getReceivedApplications', {}, owner);
    for (const each of [before, received]) expect(JSON.stringify(each)).toContain(PRIVATE);
    expect((await server.ok('getCandidate', { id: FIRST }, owner)).is_bought).toBe(false);
    const hidden = [
      ...secretsOf(owner, seller),
      owner.phone,
      seller.phone,
      seller.full_name,
      candidate.phone,
      candidate.full_name,
      PRIVATE,
    ];
    let caller = {};

    for (const name of callNames) {
      if (role !== 'guest') caller = await stillIn(caller, role);
      const answer = await callAimedAt(owned[calls[name].owns?.kind], name, caller);
      const refusal = refusalFor(role, name);

      if (refusal) expect.soft(answer.status, name).toBe(refusal);
      else expectLetIn(name, answer);
      expectNoneOf(hidden, JSON.stringify(answer.body), name);
    }

    expect(await server.ok('exportPersonalData', {}, owner)).toEqual(before);
    expect(await server.ok('getReceivedApplications', {}, owner)).toEqual(received);
    expectNoneOf(hidden, server.logLines.join(), 'the log');
  },
);

test('a recruiter’s filters reach no applicant of another, and another’s purchase opens nothing', async () => {
  const { owner, candidate } = await setScene();
  const [{ job }] = (await server.ok('getReceivedApplications', {}, owner)).items;
  await giveMoney(server.context, owner.id, 100_000);
  await server.ok('buyBasket', await hiring.contactOrder(owner, candidate), owner);

  const aimed = { classified_id: job.id, recruiter_id: owner.id };
  const questions = [
    ['getReceivedApplications', {}, PRIVATE],
    ['getReceivedApplications', aimed, PRIVATE],
    ['getApplicationChoices', aimed, `"id":${job.id},"name":"${job.title}"`],
    ['getCandidate', { id: candidate.candidate_id }, candidate.phone],
    ['searchCandidates', {}, candidate.phone],
    ['getCandidatePurchases', {}, candidate.phone],
  ];
  const other = await NEW_CALLER.recruiter();
  for (const [name, input, secret] of questions) {
    expect(JSON.stringify(await server.ok(name, input, owner)), name).toContain(secret);
    expect(JSON.stringify(await server.ok(name, input, other)), name).not.toContain(secret);
  }
});

test('an agent who names a stranger as its member reaches nothing of that account', async () => {
  const { owner } = await setScene();
  await agency.link(await agency.agent(), owner);
  const agent = await NEW_CALLER.agent();
  await agency.fund(agent, 100_000);
  const stateOf = async () => [
    await server.ok('exportPersonalData', {}, owner),
    await server.ok('getParentAgent', {}, owner),
  ];
  const before = await stateOf();

  const naming = callNames.filter(
    (name) => calls[name].access !== 'anyone' && 'user_id' in (calls[name].input.shape ?? {}),
  );
  expect(naming).toEqual(expect.arrayContaining(['createListing', 'getMyListings']));
  const tries = [
    ...naming.map((name) => [name, { ...exampleInput(name), user_id: owner.id }]),
    ['removeMember', { id: owner.id }],
    ['inviteMember', { id: owner.id, phone: '0912345678' }],
    ['transferToMembers', transferOf([owner, 10_000])],
  ];
  for (const [name, input] of tries) {
    const { status, body } = await server.call(name, input, agent);
    expect.soft([400, 403, 404], `${name} answered ${status}`).toContain(status);
    expect.soft(body.code, name).not.toBe(FAILURE_CODE.invalid);
  }
  expect(await stateOf()).toEqual(before);
});

test.each(['stranger', 'agent'])(
  'change-user-type gives any %s no rank and no role',
  async (role) => {
    const user = await NEW_CALLER[role]();
    const types = Object.keys(USER_TYPES).map(Number);
    expect(types).toContain(USER_TYPE.agent);

    for (const type of [...types, 99]) {
      const claims = { name: 'Hoàng Long', role: 'administrator', user_type_id: type };
      await server.call('changeUserType', { type, ...claims }, user);
      expect((await server.ok('getSelf', {}, user)).user_type_id, `${type}`).toBe(USER_TYPE.basic);
      for (const name of ['getOwnAgency', 'getAgencyRequests']) {
        expect((await server.call(name, {}, user)).status, `${name} after ${type}`).toBe(403);
      }
    }
  },
);

test('the owner may make every user’s call, and no answer or log line gives a secret away', async () => {
  let { owner, seller } = await setScene();
  const { password, code, proof } = { ...exampleInput('register'), ...exampleInput('verifyOtp') };
  const hidden = [...secretsOf(owner, seller), seller.phone, seller.full_name, password, '$argon2'];
  const agent = await NEW_CALLER.agent();

  for (const name of callNames.filter((each) => !isForStaff(each))) {
    owner = await stillIn(owner);
    const { access, owns } = calls[name];
    const id = owns ? await MAKE[owns.kind](owner) : FIRST;
    const answer = await callAimedAt(id, name, access === 'agent' ? agent : owner);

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
  'any %s gets into the back office as far as the role goes, and into nobody’s own calls',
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
