import { createScenario, type NetworkCondition } from '@chophien/api/mocks';
import { DAY_MS, LOGOUT_CHANNEL, MESSAGES, STORAGE_KEY } from '@chophien/domain';
import { SAMPLE_NOW } from '@chophien/domain/samples';
import { type AnyStateMachine, SimulatedClock } from 'xstate';
import { storeCredential } from '../../account/tokens';
import { createStorage } from '../../runtime/storage';
import { createTab } from './tab';
import type { FlowGlobals } from './toolbar';
import { createTrace } from './trace';

interface FlowSettings extends FlowGlobals {
  machine: AnyStateMachine;
  address: string;
  /** Whether a play function drives it. Its toasts then stay, so that it always ends the same. */
  isPlayed: boolean;
}

/** The world of one story: a tab, the mocks behind it, a clock, and the trace of one machine. */
export function createFlow({ machine, address, user, network, isPlayed }: FlowSettings) {
  const listeners = new Set<() => void>();
  // Machines also move while React renders, when nothing may be told to render again.
  const onChange = () =>
    queueMicrotask(() => {
      for (const listener of listeners) listener();
    });

  const clock = new SimulatedClock();
  const now = () => SAMPLE_NOW + clock.now();
  const server = createScenario({ now });
  const trace = createTrace(machine, onChange);
  const tab = createTab({
    address,
    now,
    onChange,
    actorOptions: { clock, inspect: trace.inspect },
    toastMs: isPlayed ? DAY_MS : undefined,
  });
  const storage = createStorage(tab.host);

  server.network.set(network);
  if (user !== 'guest') storeCredential(storage, server.accounts.startSession());
  if (user === 'expired') server.accounts.expireSessions();

  return {
    machine,
    server,
    tab,
    storage,
    trace,
    now,

    /** Moves the clock of the machines, the countdowns and the mocks. */
    skip(ms: number) {
      clock.increment(ms);
      onChange();
    },

    /** Like `server.network.set`, but the browser also notices a connection that is back. */
    setNetwork(condition: NetworkCondition) {
      const isBack = server.network.condition() === 'offline' && condition !== 'offline';
      server.network.set(condition);
      if (isBack) window.dispatchEvent(new Event('online'));
      onChange();
    },

    otherTab: {
      logIn() {
        storeCredential(storage, server.accounts.startSession());
        window.dispatchEvent(new StorageEvent('storage', { key: STORAGE_KEY.token }));
      },
      logOut() {
        const channel = tab.host.openChannel(LOGOUT_CHANNEL);
        channel.postMessage(MESSAGES.loggedOut);
        channel.close();
      },
    },

    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export type Flow = ReturnType<typeof createFlow>;

declare module 'storybook/internal/csf' {
  interface StoryContext {
    /** In flow stories only. */
    flow: Flow;
  }
}
