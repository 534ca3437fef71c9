import { BUSINESS_TYPE, ORGANIZATION_STATUS as STATUS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { jpegFile, startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { hiringSteps } from '../recruiter/testHiring';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = hiringSteps(server);

const INDIVIDUAL = { business_type: BUSINESS_TYPE.individual, tax_code: '079190000001' };
const REASON = 'Tên không khớp với giấy đăng ký';

const mineOf = (user) => server.ok('getMyBusiness', {}, user);
const pageOf = ({ form }) => server.ok('getOrganization', { tax_code: form.tax_code });

test('a company waits, is rejected with a reason, is sent again and is approved', async () => {
  const [owner, staff] = [await steps.applicant(), await server.signUpStaff()];
  const decide = async (...verdict) =>
    refusalOf('decideBusiness', await steps.verdictOn(owner, ...verdict), staff);
  expect(await mineOf(owner)).toMatchObject({ own: { status: STATUS.waiting }, employer: null });
  expect(await refusalOf('getOrganization', owner.form)).toBe('not_found');

  expect(await decide('reject')).toBe('reason_required');
  expect(await decide('revoke', REASON)).toBe('decision_not_allowed');
  await decide('reject', REASON);
  expect((await mineOf(owner)).own).toMatchObject({ status: STATUS.reject, reason: REASON });
  expect((await steps.notificationsOf(owner))[0].body).toContain(REASON);

  await server.ok('saveBusiness', { ...owner.form, name: 'Công ty Sen Đỏ' }, owner);
  expect((await mineOf(owner)).own.status).toBe(STATUS.waiting);
  await decide('approve');
  expect((await mineOf(owner)).own).toMatchObject({ status: STATUS.approved, reason: null });
  expect((await pageOf(owner)).organization.name).toBe('Công ty Sen Đỏ');

  const { items } = await server.ok('getAuditLog', {}, staff);
  expect(items).toMatchObject([
    { action: 'Xét duyệt doanh nghiệp', target: { label: 'Doanh nghiệp “Công ty Sen Đỏ”' } },
    { actor: { id: staff.id } },
  ]);
  expect(JSON.stringify(items[1].details)).toMatch(new RegExp(`Quyết định.*Từ chối.*${REASON}`));
});

test('an accepted individual has no page, and its number is in no public answer', async () => {
  const owner = await steps.company(INDIVIDUAL);
  const id = await steps.postJob(owner);
  const { own, employer } = await mineOf(owner);
  expect([own.status, employer.url]).toEqual([STATUS.isBusiness, null]);

  for (const tax_code of [INDIVIDUAL.tax_code, steps.companyForm().tax_code]) {
    expect(await refusalOf('getOrganization', { tax_code, org_id: own.id })).toBe('not_found');
  }
  expect(JSON.stringify(await server.ok('getListing', { id }))).not.toContain(INDIVIDUAL.tax_code);
  expect(await refusalOf('createRegisterKey', {}, owner)).toBe('not_organization_owner');
});

test('staff decide only on the version that they saw, and never on their own business', async () => {
  const [owner, staff] = [await steps.applicant(), await server.signUpStaff()];
  const seen = await steps.verdictOn(owner, 'approve');
  await server.ok('saveBusiness', { ...owner.form, name: 'Ngân hàng Nhà nước' }, owner);
  expect(await refusalOf('decideBusiness', seen, staff)).toBe('edit_conflict');

  await server.ok('saveBusiness', steps.companyForm(), staff);
  const own = await steps.verdictOn(staff, 'approve');
  expect(await refusalOf('decideBusiness', own, staff)).toBe('own_request');
});

test.each([
  ['name', { name: 'Công ty Khác' }],
  ['tax code', { tax_code: '9900000016' }],
  ['type', INDIVIDUAL],
])('a new %s waits for review, while the public sees the approved one', async (_what, changes) => {
  const owner = await steps.company();
  const before = await pageOf(owner);
  const { own } = await server.ok('saveBusiness', { ...owner.form, ...changes }, owner);
  expect(own.status).toBe(STATUS.waiting);
  expect(await pageOf(owner)).toEqual(before);

  await steps.decide(owner, 'reject', REASON);
  expect(await pageOf(owner)).toEqual(before);
  expect((await server.ok('saveBusiness', owner.form, owner)).own.status).toBe(STATUS.approved);
});

test('an address, a website and an own logo change without review', async () => {
  const owner = await steps.company();
  const upload = async (user) => server.ok('uploadLogo', { file: await jpegFile(40, 30) }, user);
  const foreign = { ...owner.form, logo_id: (await upload(await steps.person())).id };
  expect(await refusalOf('saveBusiness', foreign, owner)).toBe('logo_missing');

  const changes = {
    address: '8 Hai Bà Trưng',
    website: 'sen.vn',
    logo_id: (await upload(owner)).id,
  };
  await server.ok('saveBusiness', { ...owner.form, ...changes }, owner);
  const { organization } = await pageOf(owner);
  expect(organization).toMatchObject({ address: changes.address, website: 'https://sen.vn' });
  expect((await server.request(organization.logo_url)).status).toBe(200);
});

test('an approved code, however spelled, is nobody else’s until it is revoked', async () => {
  const tax_code = '9900000016';
  const early = await steps.applicant({ tax_code, name: 'Công ty Đến Sớm' });
  const holder = await steps.company({ tax_code });
  const late = await steps.person();
  const claim = (code) => refusalOf('saveBusiness', steps.companyForm({ tax_code: code }), late);
  expect(await claim(' 99 000.000 16')).toBe('tax_code_taken');
  expect(await claim('9900000017')).toBe('invalid_input');

  await server.ok('saveBusiness', steps.companyForm(), holder);
  await expect(steps.decide(early, 'approve')).rejects.toMatchObject({
    failure: { code: 'tax_code_taken' },
  });

  await steps.decide(holder, 'revoke', REASON);
  await steps.decide(early, 'approve');
  expect((await pageOf(early)).organization.name).toBe('Công ty Đến Sớm');
});

test('the page has the team’s open jobs but no anonymous one, and follows a changed code', async () => {
  const [owner, other] = [await steps.company(), await steps.company()];
  const shown = [await steps.postJob(owner), await steps.postJob(await steps.colleague(owner))];
  await steps.postJob(owner, { is_anonymous: true });
  await steps.postJob(other);
  await server.publish({ user_id: owner.id });
  await server.ok('hideListing', { id: await steps.postJob(owner) }, owner);

  const { organization, items, total } = await pageOf(owner);
  expect([items.map(({ id }) => id).sort(), total]).toEqual([shown, 2]);

  const idAt = async ({ form: { tax_code } }) =>
    (await server.ok('getOrganization', { tax_code, org_id: organization.id })).organization.id;
  await server.ok('saveBusiness', steps.companyForm(), owner);
  await steps.decide(owner, 'approve');
  expect(await idAt(owner)).toBe(organization.id);
  expect(await idAt(other)).not.toBe(organization.id);
});

test('a suspended owner’s page is gone', async () => {
  const [owner, staff] = [await steps.company(), await server.signUpStaff()];
  await pageOf(owner);
  await server.ok('suspendUser', { id: owner.id, reason: 'Tuyển dụng lừa đảo.' }, staff);
  await expect(pageOf(owner)).rejects.toThrow('404');
});

test('the queue has the longest waiting first, and finds by name or code', async () => {
  const staff = await server.signUpStaff('moderator');
  const first = await steps.applicant({ name: 'Vận tải Sông Hàn' });
  server.advance(1000);
  await steps.applicant({ name: 'Gốm Bát Tràng' });
  await steps.company();
  const namesOf = async (query) =>
    (await server.ok('getReviewedBusinesses', query, staff)).items.map(({ name }) => name);

  expect(await namesOf({ status: STATUS.waiting })).toEqual(['Vận tải Sông Hàn', 'Gốm Bát Tràng']);
  expect(await namesOf({ q: 'bat trang' })).toEqual(['Gốm Bát Tràng']);
  expect(await namesOf({ q: first.form.tax_code })).toEqual(['Vận tải Sông Hàn']);
});
