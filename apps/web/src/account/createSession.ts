import { type ApiClient, getLoginInfo, getSelf, logOut } from '@chophien/api';
import {
  type Departure,
  LOGOUT_CHANNEL,
  MESSAGES,
  type SessionEnd,
  STORAGE_KEY,
  sessionMachine,
} from '@chophien/domain';
import { createActor, fromPromise } from 'xstate';
import type { Host } from '../runtime/host';
import type { SafeStorage } from '../runtime/storage';
import type { Toasts } from '../runtime/toasts';
import { forgetToken, putTokenAside, readToken, storeCredential } from './tokens';

export const PASSWORD_RESET_MESSAGE = 'Đã đặt mật khẩu mới. Bạn hãy đăng nhập lại.';

const END_MESSAGES: Record<SessionEnd, string> = {
  loggedOut: MESSAGES.loggedOut,
  logoutFailed: 'Bạn đã đăng xuất trên thiết bị này, nhưng máy chủ chưa xác nhận được.',
  refused: MESSAGES.sessionExpired,
  elsewhere: MESSAGES.loggedOut,
  switched: 'Hãy chọn tài khoản để tiếp tục.',
  passwordReset: PASSWORD_RESET_MESSAGE,
  deleted: 'Tài khoản của bạn đã được xóa.',
};

/** What a person looked at, which the next one must not see. */
const TRACES = [STORAGE_KEY.recentSearches, STORAGE_KEY.viewedListings];

interface Dependencies {
  client: ApiClient;
  storage: SafeStorage;
  toasts: Toasts;
  host: Host;
}

export function createSession({ client, storage, toasts, host }: Dependencies) {
  let channel: BroadcastChannel | undefined;
  let destination: string | undefined;
  /** The reason that another tab gave, which this tab repeats. */
  let heard: string | undefined;
  /** Why the last login ended, if that is what reloaded this page. */
  let logoutMessage: string | null = null;

  const machine = sessionMachine.provide({
    actors: {
      loadAccount: fromPromise(async () => {
        const [self, loginInfo] = await Promise.all([
          client.load(getSelf, {}),
          client.load(getLoginInfo, {}),
        ]);
        return { self, loginInfo };
      }),
      revokeToken: fromPromise(async () => {
        await client.load(logOut, {});
      }),
    },
    actions: {
      storeCredential: (_, credential) => storeCredential(storage, credential),
      endSession(_, { token, end }) {
        const message = heard ?? END_MESSAGES[end];
        // The tab that ends a login decides whether it is remembered.
        if (end === 'switched' || end === 'elsewhere') putTokenAside(storage, token);
        else forgetToken(storage, token);
        for (const key of TRACES) storage.writeText(key, null);
        storage.writeText(STORAGE_KEY.logoutMessage, message);
        if (end !== 'elsewhere') channel?.postMessage(message);
        if (destination) host.replace(destination);
        else host.reload();
      },
    },
  });
  const actor = createActor(machine, host.actorOptions);

  function showLogoutMessage() {
    logoutMessage = storage.readText(STORAGE_KEY.logoutMessage);
    if (!logoutMessage) return;
    storage.writeText(STORAGE_KEY.logoutMessage, null);
    toasts.show({ tone: 'info', message: logoutMessage });
  }

  function start() {
    const listening = new AbortController();
    const { signal } = listening;
    channel = host.openChannel(LOGOUT_CHANNEL);
    channel.onmessage = ({ data }) => {
      if (actor.getSnapshot().matches('authorized') && typeof data === 'string') heard = data;
      actor.send({ type: 'loggedOutElsewhere' });
    };

    function followLogin({ key }: StorageEvent) {
      const token = readToken(storage);
      if (key === STORAGE_KEY.token && token) actor.send({ type: 'loggedInElsewhere', token });
    }
    /** A page that comes out of the back-forward cache has missed every message. */
    function catchUp({ persisted }: PageTransitionEvent) {
      if (persisted && readToken(storage) !== actor.getSnapshot().context.token) host.reload();
    }
    window.addEventListener('storage', followLogin, { signal });
    window.addEventListener('pageshow', catchUp, { signal });
    window.addEventListener('online', () => actor.send({ type: 'retry' }), { signal });

    showLogoutMessage();
    actor.start().send({ type: 'started', token: readToken(storage) });
    return () => {
      listening.abort();
      channel?.close();
      actor.stop();
    };
  }

  return {
    actor,
    start,
    logoutMessage: () => logoutMessage,
    /** Logs out, and then loads `url` as a guest. */
    logOut(url: string) {
      destination = url;
      actor.send({ type: 'logOut' });
    },
    /** Leaves the account without telling the server, and then loads `url` as a guest. */
    leave(end: Departure, url: string) {
      destination = url;
      actor.send({ type: 'leave', end });
    },
  };
}

export type SessionActor = ReturnType<typeof createSession>['actor'];
