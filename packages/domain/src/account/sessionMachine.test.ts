import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { FailureError } from '../failure/failure';
import { sessionMachine } from './sessionMachine';

const account = { self: { id: 7 }, loginInfo: { roles: ['user'] } };
const failing = (code) => () => Promise.reject(new FailureError({ code, message: code }));

function start({ load = async () => account, revoke = async () => {} } = {}) {
  const clock = new SimulatedClock();
  const stored = vi.fn();
  const ended = vi.fn();
  const machine = sessionMachine.provide({
    actors: { loadAccount: fromPromise(load), revokeToken: fromPromise(revoke) },
    actions: {
      storeCredential: (_, value) => stored(value),
      endSession: (_, value) => ended(value),
    },
  });
  const session = createActor(machine, { clock }).start();
  const reach = (state) => waitFor(session, (snapshot) => snapshot.matches(state));
  return { session, clock, stored, ended, reach };
}

test('a stored token authorizes at once, then loads the account into the same cache', async () => {
  const { session, reach } = start();
  session.send({ type: 'started', token: 'a' });
  expect(session.getSnapshot().value).toEqual({ authorized: 'loading' });
  expect((await reach({ authorized: 'ready' })).context).toMatchObject({ account, generation: 0 });
});

test('logging in stores the credential and starts a new generation', () => {
  const { session, stored } = start();
  const credential = { token: 'a', phone: '0912345678' };
  session.send({ type: 'started', token: null });
  session.send({ type: 'loggedIn', credential });
  expect(stored).toHaveBeenCalledWith(credential);
  expect(session.getSnapshot().context).toMatchObject({ token: 'a', generation: 1 });
});

test('a refused token ends the login', async () => {
  const { session, ended, reach } = start({ load: failing('unauthorized') });
  session.send({ type: 'started', token: 'a' });
  expect((await reach('guest')).context.token).toBeNull();
  expect(ended).toHaveBeenCalledExactlyOnceWith({ token: 'a', end: 'refused' });
});

test.each(['offline', 'server_error'])('%s keeps the token and tries again', async (code) => {
  const load = vi.fn(async () => account).mockImplementationOnce(failing(code));
  const { session, clock, ended, reach } = start({ load });
  session.send({ type: 'started', token: 'a' });
  await reach({ authorized: 'unreachable' });
  clock.increment(2000);
  expect((await reach({ authorized: 'ready' })).context).toMatchObject({
    token: 'a',
    failure: null,
  });
  expect(ended).not.toHaveBeenCalled();
});

test('the refusal of an earlier token is ignored', () => {
  const { session, ended } = start();
  session.send({ type: 'started', token: 'new' });
  session.send({ type: 'tokenRefused', token: 'old' });
  expect(ended).not.toHaveBeenCalled();
});

test.each([
  ['loggedOut', async () => {}],
  ['logoutFailed', failing('offline')],
])('logout forgets the account and signals %s', async (end, revoke) => {
  const { session, ended, reach } = start({ revoke });
  session.send({ type: 'started', token: 'a' });
  await reach({ authorized: 'ready' });
  session.send({ type: 'logOut' });
  expect((await reach('guest')).context).toMatchObject({
    token: null,
    account: null,
    generation: 1,
  });
  expect(ended).toHaveBeenCalledExactlyOnceWith({ token: 'a', end });
});
