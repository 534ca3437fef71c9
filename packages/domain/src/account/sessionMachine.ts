import { assign, setup } from 'xstate';
import { effect } from '../failure/effect';
import { FAILURE_CODE, type Failure, toFailure } from '../failure/failure';
import { retryDelay } from '../time/format';
import type { Credential, LoginInfo, Self } from './schemas';

/** Ways to leave an account that need no word to the server. */
export type Departure = 'switched' | 'passwordReset' | 'deleted';

/** How a login ended. Only after `switched` does this browser keep the token, to resume it. */
export type SessionEnd = 'loggedOut' | 'logoutFailed' | 'refused' | 'elsewhere' | Departure;

export interface Account {
  self: Self;
  loginInfo: LoginInfo;
}

interface SessionContext {
  token: string | null;
  account: Account | null;
  /** Rises whenever the account changes, so that what was cached for the last one is dropped. */
  generation: number;
  /** Why the account has not loaded yet. */
  failure: Failure | null;
  failures: number;
}

export type SessionEvent =
  | { type: 'started'; token: string | null }
  | { type: 'loggedIn'; credential: Credential }
  | { type: 'loggedInElsewhere'; token: string }
  | { type: 'loggedOutElsewhere' }
  | { type: 'tokenRefused'; token: string }
  | { type: 'logOut' }
  | { type: 'leave'; end: Departure }
  | { type: 'selfChanged'; self: Self }
  | { type: 'retry' };

const NO_ACCOUNT = { token: null, account: null, failure: null, failures: 0 };

const sessionSetup = setup({
  types: {} as { context: SessionContext; events: SessionEvent },
  actors: {
    loadAccount: effect<Account, void>('loadAccount'),
    revokeToken: effect<void, void>('revokeToken'),
  },
  actions: {
    storeCredential: (_, _credential: Credential) => {},
    /** Removes the token from storage, tells other tabs, and leaves the page. */
    endSession: (_, _ended: { token: string | null; end: SessionEnd }) => {},
    changeAccount: assign(({ context }, { token }: { token: string | null }) => ({
      ...NO_ACCOUNT,
      token,
      generation: context.generation + 1,
    })),
  },
  guards: {
    hasNoToken: ({ event }) => 'token' in event && event.token === null,
    isOwnToken: ({ context, event }) => 'token' in event && event.token === context.token,
    isRefusal: (_, { code }: Failure) => code === FAILURE_CODE.unauthorized,
  },
  delays: { retryDelay: ({ context }) => retryDelay(context.failures) },
});

function endAs(end: SessionEnd) {
  return {
    target: '#session.guest',
    actions: [
      {
        type: 'endSession',
        params: ({ context }: { context: SessionContext }) => ({ token: context.token, end }),
      },
      { type: 'changeAccount', params: { token: null } },
    ],
  } as const;
}

export const sessionMachine = sessionSetup.createMachine({
  id: 'session',
  context: { ...NO_ACCOUNT, generation: 0 },
  initial: 'starting',
  states: {
    /** The server renders this state, and so the browser's first render has it too. */
    starting: {
      on: {
        started: [
          { guard: 'hasNoToken', target: 'guest' },
          { target: 'authorized', actions: assign({ token: ({ event }) => event.token }) },
        ],
      },
    },
    guest: {
      on: {
        loggedIn: {
          target: 'authorized',
          actions: [
            { type: 'storeCredential', params: ({ event }) => event.credential },
            { type: 'changeAccount', params: ({ event }) => event.credential },
          ],
        },
        loggedInElsewhere: {
          target: 'authorized',
          actions: { type: 'changeAccount', params: ({ event }) => event },
        },
      },
    },
    authorized: {
      initial: 'loading',
      on: {
        logOut: 'loggingOut',
        leave: {
          target: 'guest',
          actions: [
            {
              type: 'endSession',
              params: ({ context, event }) => ({ token: context.token, end: event.end }),
            },
            { type: 'changeAccount', params: { token: null } },
          ],
        },
        loggedOutElsewhere: endAs('elsewhere'),
        // A late answer about an earlier token must not end this login.
        tokenRefused: {
          guard: 'isOwnToken',
          ...endAs('refused'),
        },
      },
      states: {
        loading: {
          invoke: {
            src: 'loadAccount',
            onDone: {
              target: 'ready',
              actions: assign(({ event }) => ({
                account: event.output,
                failure: null,
                failures: 0,
              })),
            },
            onError: [
              {
                guard: { type: 'isRefusal', params: ({ event }) => toFailure(event.error) },
                ...endAs('refused'),
              },
              {
                target: 'unreachable',
                actions: assign(({ context, event }) => ({
                  failure: toFailure(event.error),
                  failures: context.failures + 1,
                })),
              },
            ],
          },
        },
        /** Only the server's refusal ends a login; an outage keeps the token. */
        unreachable: { after: { retryDelay: 'loading' }, on: { retry: 'loading' } },
        ready: {
          on: {
            selfChanged: {
              actions: assign({
                account: ({ context: { account }, event: { self } }) =>
                  account?.self.id === self.id ? { ...account, self } : account,
              }),
            },
          },
        },
      },
    },
    loggingOut: {
      invoke: { src: 'revokeToken', onDone: endAs('loggedOut'), onError: endAs('logoutFailed') },
    },
  },
});
