// Generated from the contract: a new staff call is covered without being listed here.
import { callNames, calls } from '@chophien/api/contract';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { FIELD_WORDS } from './fieldWords';
import { isLogged, targetFieldOf, targetKindOf } from './record';
import { TARGET_WORDS } from './targetWords';

const forStaff = callNames.filter((name) =>
  ['staff', 'administrator'].includes(calls[name].access),
);
const actions = callNames.filter((name) => calls[name].action);

/** Some calls only read, but need a body for what they ask. */
const onlyReads = (name) => calls[name].method === 'GET' || /^(get|preview|check)[A-Z]/.test(name);

test('staff calls that change something declare an action, and no other call does', () => {
  expect(actions).toContain('suspendUser');
  expect(actions).toEqual(forStaff.filter((name) => !onlyReads(name)));
});

test('calls under /admin are for staff, and theirs are nowhere else', () => {
  expect(callNames.filter((name) => calls[name].path.includes('/admin/'))).toEqual(forStaff);
});

/** The fields of a JSON schema, and their fixed values, for which the log has no words. */
function unnamedIn(schema, field) {
  const fixed = [schema.const, ...(schema.enum ?? [])].filter((value) => typeof value === 'string');
  const inner = [schema.items ?? [], schema.anyOf ?? [], schema.oneOf ?? []].flat();
  return [
    ...fixed
      .filter((value) => !FIELD_WORDS[field]?.values?.[value])
      .map((value) => `${field}=${value}`),
    ...inner.flatMap((each) => unnamedIn(each, field)),
    ...Object.entries(schema.properties ?? {})
      .filter(([name]) => isLogged(name))
      .flatMap(([name, each]) => [...(FIELD_WORDS[name] ? [] : [name]), ...unnamedIn(each, name)]),
  ];
}

test('the log has Vietnamese words for the target, fields and fixed values of every action', () => {
  const unnamed = actions.flatMap((name) => {
    const call = calls[name];
    const { properties } = z.toJSONSchema(call.input, { unrepresentable: 'any' });
    const { [targetFieldOf(call)]: _target, ...rest } = properties;
    const kind = targetKindOf(call);
    return [...(TARGET_WORDS[kind] ? [] : [`/${kind}`]), ...unnamedIn({ properties: rest })].map(
      (what) => `${name}: ${what}`,
    );
  });
  expect(unnamed, 'add these to targetWords.ts and fieldWords.ts').toEqual([]);
});
