import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { FailureError } from '../failure/failure';
import { otpMachine } from './otpMachine';

const wrong = { code: 'otp_wrong', message: 'Mã không đúng.' };

function start() {
  const send = vi.fn(async () => ({ resendAt: 60_000 }));
  const verifyCode = fromPromise(async ({ input }) => {
    if (input.code !== '123456') throw new FailureError(wrong);
    return { proof: 'proof' };
  });
  const actors = { sendCode: fromPromise(({ input }) => send(input)), verifyCode };
  const otp = createActor(otpMachine.provide({ actors }), {
    input: { purpose: 'register' },
  }).start();
  async function step(event, state) {
    otp.send(event);
    return (await waitFor(otp, (snapshot) => snapshot.matches(state))).context;
  }
  return { send, step };
}

const PHONE = { type: 'submitPhone', phone: '+84 912 345 678' };

test('a right code after a wrong one gives the proof', async () => {
  const { send, step } = start();
  expect((await step(PHONE, 'enteringCode')).sent.resendAt).toBe(60_000);
  expect(send).toHaveBeenCalledWith({ phone: '0912345678', purpose: 'register' });
  expect((await step({ type: 'submitCode', code: '000000' }, 'enteringCode')).failure).toEqual(
    wrong,
  );
  expect(await step({ type: 'submitCode', code: '123456' }, 'verified')).toMatchObject({
    proof: 'proof',
    failure: null,
  });
});

test('a wrong phone or a short code is named without asking the server', async () => {
  const { send, step } = start();
  const refused = await step({ type: 'submitPhone', phone: '12345' }, 'enteringPhone');
  expect(refused.failure.fields.phone).toMatch(/không đúng/);
  expect(send).not.toHaveBeenCalled();
  await step(PHONE, 'enteringCode');
  expect(
    (await step({ type: 'submitCode', code: '12' }, 'enteringCode')).failure.fields.code,
  ).toMatch(/6 chữ số/);
});

test('coming back to the same phone sends nothing, and another phone does', async () => {
  const { send, step } = start();
  for (const phone of ['0912345678', '0912.345.678', '0987654321']) {
    await step({ type: 'submitPhone', phone }, 'enteringCode');
    await step({ type: 'changePhone' }, 'enteringPhone');
  }
  expect(send.mock.calls.map(([{ phone }]) => phone)).toEqual(['0912345678', '0987654321']);
});

test('a failed resend stays at the code, and a refused proof returns to it', async () => {
  const { send, step } = start();
  await step(PHONE, 'enteringCode');
  send.mockRejectedValueOnce(new FailureError({ code: 'rate_limited', message: 'Đợi.' }));
  expect((await step({ type: 'resend' }, 'enteringCode')).failure.code).toBe('rate_limited');
  await step({ type: 'submitCode', code: '123456' }, 'verified');
  expect((await step({ type: 'proofRefused', failure: wrong }, 'enteringCode')).proof).toBeNull();
});
