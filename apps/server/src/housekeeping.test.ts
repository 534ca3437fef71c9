import { DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { housekeepingJob } from './housekeeping';
import { sessions } from './modules/account/tables';
import { demoMessages } from './modules/delivery/tables';
import { otpCodes } from './modules/otp/tables';
import { rateLimits } from './platform/rateLimit/tables';
import { startTestServer } from './testing';

const server = await startTestServer();

const countRows = () =>
  Promise.all(
    [sessions, otpCodes, demoMessages, rateLimits].map((table) =>
      server.context.db().$count(table),
    ),
  );

test('a sweep removes what has expired and nothing else', async () => {
  await server.signUp();
  await server.ok('sendOtp', { phone: '0912345678' });

  await housekeepingJob.run(server.context);
  expect(await countRows()).toEqual([1, 1, 1, 5]);

  server.advance(30 * DAY_MS);
  await housekeepingJob.run(server.context);
  expect(await countRows()).toEqual([0, 0, 0, 0]);
});
