import { assign, enqueueActions, setup } from 'xstate';
import { effect } from '../failure/effect';
import { type Failure, toFailure } from '../failure/failure';
import { MESSAGES } from '../text/messages';
import { retryDelay } from '../time/format';
import { GUEST_FAVORITES_FULL, GUEST_FAVORITES_LIMIT } from './rules';

export interface FavoriteChange {
  id: number;
  saved: boolean;
}

interface FavoritesContext {
  /** What is stored, oldest first. */
  ids: number[];
  /** What the browser held at login, until the account has it. */
  guestIds: number[];
  /** Changes that are shown already, and sent to the server one at a time. */
  queue: FavoriteChange[];
  failure: Failure | null;
  failures: number;
}

export type FavoritesEvent =
  /** Nobody is logged in, and this is what the browser holds. */
  | { type: 'guest'; ids: number[] }
  /** Somebody is logged in, and the browser's list is to be merged into their account. */
  | { type: 'account'; ids: number[] }
  | { type: 'toggle'; id: number }
  /** The account's list may have changed in another tab or on another device. */
  | { type: 'refresh' }
  | { type: 'retry' };

export interface FavoriteNotice {
  tone: 'positive' | 'critical';
  message: string;
}

function apply(ids: number[], { id, saved }: FavoriteChange): number[] {
  const others = ids.filter((other) => other !== id);
  return saved ? [...others, id] : others;
}

/** The favorites as the user should see them, with the changes that are still on their way. */
export function favoriteIds({ ids, queue }: Pick<FavoritesContext, 'ids' | 'queue'>): number[] {
  return queue.reduce(apply, ids);
}

function toggled(context: FavoritesContext, id: number): FavoriteChange {
  return { id, saved: !favoriteIds(context).includes(id) };
}

function confirmation({ saved }: FavoriteChange): FavoriteNotice {
  return { tone: 'positive', message: saved ? MESSAGES.favoriteAdded : MESSAGES.favoriteRemoved };
}

function nextChange({ queue: [change] }: FavoritesContext): FavoriteChange {
  if (!change) throw new Error('No favorite is waiting to be saved');
  return change;
}

export const favoritesMachine = setup({
  types: {} as { context: FavoritesContext; events: FavoritesEvent },
  actors: {
    /** Merges the guest's list into the account, and answers all of the account's ids. */
    syncFavorites: effect<number[], { guestIds: number[] }>('syncFavorites'),
    saveFavorite: effect<void, FavoriteChange>('saveFavorite'),
  },
  actions: {
    storeGuestList: (_, _list: { ids: number[] }) => {},
    notify: (_, _notice: FavoriteNotice) => {},
    startOver: assign((_, { ids }: { ids: number[] }) => ({
      ids,
      guestIds: ids,
      queue: [],
      failure: null,
      failures: 0,
    })),
  },
  guards: { hasChanges: ({ context }) => context.queue.length > 0 },
  delays: { retryDelay: ({ context }) => retryDelay(context.failures) },
}).createMachine({
  id: 'favorites',
  context: { ids: [], guestIds: [], queue: [], failure: null, failures: 0 },
  initial: 'starting',
  on: {
    guest: { target: '.guest', actions: { type: 'startOver', params: ({ event }) => event } },
    account: { target: '.account', actions: { type: 'startOver', params: ({ event }) => event } },
  },
  states: {
    starting: {},
    guest: {
      on: {
        toggle: {
          actions: enqueueActions(({ context, event, enqueue }) => {
            const change = toggled(context, event.id);
            const ids = apply(context.ids, change);
            if (ids.length > GUEST_FAVORITES_LIMIT) {
              enqueue({
                type: 'notify',
                params: { tone: 'critical', message: GUEST_FAVORITES_FULL },
              });
              return;
            }
            enqueue.assign({ ids });
            enqueue({ type: 'storeGuestList', params: { ids } });
            enqueue({ type: 'notify', params: confirmation(change) });
          }),
        },
      },
    },
    account: {
      initial: 'syncing',
      on: {
        toggle: {
          actions: assign({
            queue: ({ context, event }) => [...context.queue, toggled(context, event.id)],
          }),
        },
      },
      states: {
        syncing: {
          invoke: {
            src: 'syncFavorites',
            input: ({ context }) => ({ guestIds: context.guestIds }),
            onDone: {
              target: 'idle',
              actions: [
                // An empty answer leaves the store alone.
                assign(({ context, event }) => ({
                  ids: event.output.length > 0 ? event.output : context.ids,
                  guestIds: [],
                  failure: null,
                })),
                { type: 'storeGuestList', params: { ids: [] } },
              ],
            },
            onError: {
              target: 'unreachable',
              actions: assign(({ context, event }) => ({
                failure: toFailure(event.error),
                failures: context.failures + 1,
              })),
            },
          },
        },
        unreachable: {
          after: { retryDelay: 'syncing' },
          on: {
            retry: 'syncing',
            // Shown as saved and then lost on a reload would be worse than refused.
            toggle: {
              actions: {
                type: 'notify',
                params: ({ context }) => ({
                  tone: 'critical',
                  message: context.failure?.message ?? MESSAGES.generalError,
                }),
              },
            },
          },
        },
        idle: {
          on: { refresh: 'syncing' },
          always: { guard: 'hasChanges', target: 'saving' },
        },
        saving: {
          invoke: {
            src: 'saveFavorite',
            input: ({ context }) => nextChange(context),
            onDone: {
              target: 'idle',
              actions: [
                { type: 'notify', params: ({ context }) => confirmation(nextChange(context)) },
                assign(({ context }) => ({
                  ids: apply(context.ids, nextChange(context)),
                  queue: context.queue.slice(1),
                })),
              ],
            },
            onError: {
              target: 'idle',
              actions: [
                {
                  type: 'notify',
                  params: ({ event }) => ({
                    tone: 'critical',
                    message: toFailure(event.error).message,
                  }),
                },
                assign({ queue: ({ context }) => context.queue.slice(1) }),
              ],
            },
          },
        },
      },
    },
  },
});
