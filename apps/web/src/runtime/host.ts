import type { ActorOptions, AnyActorLogic } from 'xstate';

/** What the app needs from the browser around it. Stories and the server give their own. */
export interface Host {
  origin: string;
  /** May throw, as `localStorage` does when it is blocked. */
  storage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  reload(): void;
  /** Loads another page in place of this one. */
  replace(url: string): void;
  /** Goes to another site, from which Back returns. */
  visit(url: string): void;
  now(): number;
  /** Opens a line to the app's other tabs. */
  openChannel(name: string): BroadcastChannel;
  /** Given to every machine that is started, so that a story can watch it and hold its timers. */
  actorOptions?: Pick<ActorOptions<AnyActorLogic>, 'inspect' | 'clock'>;
  /** How long a toast stays, if not the usual time. */
  toastMs?: number;
}

export function browserHost(): Host {
  return {
    origin: location.origin,
    storage: () => localStorage,
    reload: () => location.reload(),
    replace: (url) => location.replace(url),
    visit: (url) => location.assign(url),
    now: Date.now,
    openChannel: (name) => new BroadcastChannel(name),
  };
}
