import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as domain from '@chophien/domain';
import { combineTags } from 'storybook/internal/csf';
import { loadCsf } from 'storybook/internal/csf-tools';
import { describe, expect, test } from 'vitest';
import { StateMachine } from 'xstate';
import { leafPaths } from '../statechart/statePaths';
import { claimsOf, machineOf } from './tags';

// `proveClaims` holds each claim against what the machine did when the story ran.

const folder = fileURLToPath(new URL('..', import.meta.url));

const stories = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.stories.tsx'))
  .flatMap((file) => {
    const source = readFileSync(folder + file, 'utf8');
    return loadCsf(source, { fileName: file, makeTitle: (title) => title }).parse().indexInputs;
  })
  .map(({ tags }) => combineTags('test', ...tags))
  .filter((tags) => tags.includes('test'));

const machines = Object.values(domain).filter((value) => value instanceof StateMachine);

test('the machines that domain exports are those that have flows', () => {
  expect(machines).not.toHaveLength(0);
  expect(new Set(stories.map(machineOf))).toEqual(new Set(machines.map(({ id }) => id)));
});

describe.each(machines.map((machine) => [machine.id, machine]))('the %s machine', (id, machine) => {
  const own = stories.filter((tags) => machineOf(tags) === id);

  test('has no state that no story reaches', () => {
    const claimed = own.flatMap(claimsOf);
    expect(leafPaths(machine).filter((state) => !claimed.includes(state))).toEqual([]);
  });

  test('has a page, and a story to explore by hand', () => {
    expect(own.some((tags) => tags.includes('autodocs'))).toBe(true);
    expect(own.some((tags) => !tags.includes('play-fn'))).toBe(true);
  });
});
