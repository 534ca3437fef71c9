import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTIFICATION_KINDS, SENT_KINDS } from './kinds';
import { changeSettings, defaultSettings } from './settings';

const choice = fc.record(
  { kind: fc.constantFrom(...NOTIFICATION_KINDS), in_app: fc.boolean(), email: fc.boolean() },
  { requiredKeys: ['kind'] },
);

test('each switch holds its last change, and security notices stay on', () => {
  fc.assert(
    fc.property(fc.array(choice), (notifications) => {
      const last = (kind, way) =>
        kind === 'account' ||
        (notifications.findLast((each) => each.kind === kind && way in each)?.[way] ?? true);

      expect(changeSettings(defaultSettings(), { notifications })).toEqual({
        guest_messages: true,
        notifications: SENT_KINDS.map((kind) => ({
          kind,
          in_app: last(kind, 'in_app'),
          email: last(kind, 'email'),
        })),
      });
    }),
    { seed: 5 },
  );
});
