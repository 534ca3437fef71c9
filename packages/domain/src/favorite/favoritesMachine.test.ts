import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { FailureError } from '../failure/failure';
import { favoriteIds, favoritesMachine } from './favoritesMachine';

const offline = new FailureError({ code: 'offline', message: 'Mất kết nối.' });

function start(onServer = []) {
  const server = new Set(onServer);
  const world = { server, stored: undefined, notices: [], reachable: vi.fn(() => true) };
  const online = (work) =>
    fromPromise(async ({ input }) => {
      if (!world.reachable()) throw offline;
      return work(input);
    });
  const machine = favoritesMachine.provide({
    actors: {
      syncFavorites: online(({ guestIds }) => [
        ...guestIds.reduce((all, id) => all.add(id), server),
      ]),
      saveFavorite: online(({ id, saved }) => (saved ? server.add(id) : server.delete(id))),
    },
    actions: {
      storeGuestList: (_, { ids }) => Object.assign(world, { stored: ids }),
      notify: (_, { message }) => world.notices.push(message),
    },
  });
  const clock = new SimulatedClock();
  const actor = createActor(machine, { clock }).start();
  const reach = (state) => waitFor(actor, (snapshot) => snapshot.matches({ account: state }));
  return { actor, clock, world, reach, shown: () => favoriteIds(actor.getSnapshot().context) };
}

test('a guest’s changes go to storage, with the specified messages', () => {
  const { actor, world } = start();
  actor.send({ type: 'guest', ids: [1] });
  actor.send({ type: 'toggle', id: 2 });
  actor.send({ type: 'toggle', id: 1 });
  expect(world.stored).toEqual([2]);
  expect(world.notices).toEqual(['Lưu tin yêu thích thành công', 'Xóa tin yêu thích thành công']);
});

test('a guest cannot save more than 500', () => {
  const { actor, world, shown } = start();
  actor.send({ type: 'guest', ids: Array.from({ length: 500 }, (_, index) => index + 1) });
  actor.send({ type: 'toggle', id: 501 });
  expect(shown()).toHaveLength(500);
  expect(world.notices[0]).toMatch(/đủ 500/);
});

test('the guest’s list is cleared only once the account has it', async () => {
  const { actor, clock, world, reach, shown } = start([5]);
  world.reachable.mockReturnValueOnce(false);
  actor.send({ type: 'account', ids: [1] });
  await reach('unreachable');
  expect(world.stored).toBeUndefined();
  clock.increment(2000);
  await reach('idle');
  expect([shown(), world.stored]).toEqual([[5, 1], []]);
});

test('a change shows at once, and is undone with its cause when it fails', async () => {
  const { actor, world, reach, shown } = start();
  actor.send({ type: 'account', ids: [] });
  await reach('idle');
  world.reachable.mockReturnValueOnce(false);
  actor.send({ type: 'toggle', id: 3 });
  expect(shown()).toEqual([3]);
  await reach('idle');
  expect([shown(), world.notices]).toEqual([[], ['Mất kết nối.']]);
});

test('after any burst of taps and failures, what is shown is what the server has', async () => {
  const taps = fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.boolean()));
  await fc.assert(
    fc.asyncProperty(taps, async (burst) => {
      const { actor, world, reach, shown } = start([2]);
      actor.send({ type: 'account', ids: [] });
      for (const [id, works] of burst) {
        world.reachable.mockReturnValueOnce(works);
        actor.send({ type: 'toggle', id });
      }
      await reach('idle');
      expect(new Set(shown())).toEqual(world.server);
    }),
    { seed: 1 },
  );
});

test('a refresh takes up changes made elsewhere, and brings back nothing that was removed there', async () => {
  const { actor, world, reach, shown } = start();
  actor.send({ type: 'account', ids: [1] });
  await reach('idle');
  world.server.delete(1);
  world.server.add(2);
  actor.send({ type: 'refresh' });
  await reach('idle');
  expect(shown()).toEqual([2]);
});
