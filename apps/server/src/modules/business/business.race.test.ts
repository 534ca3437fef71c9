import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { hiringSteps } from '../recruiter/testHiring';

const server = await startTestServer();
const steps = hiringSteps(server);

test('of three who bring one key at once, one joins', async () => {
  const owner = await steps.company();
  const { register_key } = await server.ok('createRegisterKey', {}, owner);
  const users = [await steps.person(), await steps.person(), await steps.person()];

  const joins = users.map((user) => server.call('joinBusiness', { register_key }, user));
  const refused = 'register_key_invalid';
  expect(await steps.outcomesOf(joins)).toEqual(['ok', refused, refused]);
  expect((await server.ok('getBusinessTeam', {}, owner)).colleagues).toHaveLength(2);
});

test('of three claims to one tax code that are approved at once, one holds it', async () => {
  const decisions = [];
  while (decisions.length < 3) {
    const owner = await steps.applicant({ tax_code: '9900000016' });
    decisions.push([await steps.verdictOn(owner, 'approve'), await server.signUpStaff()]);
  }

  const approvals = decisions.map((decision) => server.call('decideBusiness', ...decision));
  expect(await steps.outcomesOf(approvals)).toEqual(['ok', 'tax_code_taken', 'tax_code_taken']);
});
