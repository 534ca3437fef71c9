import * as z from 'zod/mini';

const FORM = 'must be a JSON list such as [{"name":"…","address":"…","phone":"…","hours":"…"}]';

const json = z.transform((text: string, { issues }): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    issues.push({ code: 'custom', message: FORM, input: text });
    return z.NEVER;
  }
});

function words(field: string) {
  const message = `needs text as each office's ${field}`;
  return z.string(message).check(z.trim(), z.minLength(1, message));
}

const office = z.strictObject(
  {
    name: words('name'),
    address: words('address'),
    phone: z.nullish(words('phone').check(z.regex(/^\+?[\d(][\d .()-]{4,}$/, 'has a wrong phone'))),
    hours: z.nullish(words('hours')),
  },
  FORM,
);

export const officesSetting = z.pipe(z.pipe(z.string(), json), z.array(office, FORM));
