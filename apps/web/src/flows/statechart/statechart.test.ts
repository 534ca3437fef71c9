import * as domain from '@chophien/domain';
import { expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { layOut } from './layOut';
import { activePaths, pathOf, statesIn } from './statePaths';
import { labelOf, transitionsOf } from './transitions';

const machines = Object.values(domain).filter((value) => value instanceof StateMachine);

function described(machine, path) {
  const state = statesIn(machine.root).find((each) => pathOf(each) === path);
  return transitionsOf(state).map((transition) => `${labelOf(transition)} → ${transition.targets}`);
}

test('transitions are named by their event, effect or delay, and by their guard', () => {
  expect(described(domain.sessionMachine, 'authorized.loading')).toEqual([
    'loadAccount done → authorized.ready',
    'loadAccount failed [isRefusal] → guest',
    'loadAccount failed [else] → authorized.unreachable',
  ]);
  expect(described(domain.sessionMachine, 'authorized.unreachable')).toContain(
    'after retryDelay → authorized.loading',
  );
  expect(described(domain.postingMachine, 'editing.details')).toContain(
    'next [stepIsComplete] → editing.pricing',
  );
});

test('every region of a parallel state is active', () => {
  expect(activePaths({ paying: { bank: 'waiting', timer: {} } })).toEqual([
    'paying.bank.waiting',
    'paying.timer',
  ]);
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(machines.map((machine) => [machine.id, machine]))(
  'the %s chart shows every state and transition, and no text covers another',
  async (_, machine) => {
    const { nodes, arrows } = await layOut(machine);
    const states = statesIn(machine.root);
    const labels = arrows.flatMap((arrow) => arrow.labels ?? []);

    expect(nodes.map(({ id }) => id)).toEqual(expect.arrayContaining(states.map(pathOf)));
    expect(arrows.filter(({ sections }) => !sections?.length)).toEqual([]);
    expect([
      ...labels.flatMap(({ text }) => text.split('\n')),
      ...nodes.flatMap(({ notes }) => notes.map((note) => note.replace(/^on /, ''))),
    ]).toEqual(
      expect.arrayContaining([machine.root, ...states].flatMap(transitionsOf).map(labelOf)),
    );

    const boxes = [...labels, ...nodes.filter(({ kind }) => kind !== 'parent')];
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  },
);

test('every guard of every machine has a name for the chart to show', () => {
  const machines = Object.entries(domain).filter(([name]) => name.endsWith('Machine'));
  const labels = machines.flatMap(([, { root }]) =>
    [root, ...statesIn(root)].flatMap(transitionsOf).map(labelOf),
  );
  expect(labels).toContain('always [isReady]');
  expect(labels.filter((label) => label.includes('[guarded]'))).toEqual([]);
});
