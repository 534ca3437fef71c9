import * as z from 'zod/mini';

export type Environment = Record<string, string | undefined>;

export function wholeNumber(max: number, min = 0) {
  const message = `must be a whole number from ${min} to ${max}`;
  const isInRange = (text: string) => /^\d+$/.test(text) && +text >= min && +text <= max;
  return z.pipe(z.string().check(z.refine(isInRange, message)), z.transform(Number));
}

export const isWebUrl = (text: string) => /^https?:\/\//.test(text) && URL.canParse(text);

export const address = z
  .string()
  .check(
    z.refine(
      (text) => isWebUrl(text) || /^\/(?![/\\])/.test(text),
      'must be a path that starts with / or an http(s) address',
    ),
  );

const withoutLastSlash = z.overwrite((text: string) => text.replace(/\/+$/, ''));

export const baseAddress = address.check(withoutLastSlash);

export const webUrl = z
  .string()
  .check(z.refine(isWebUrl, 'must be an http(s) address'), withoutLastSlash);

/** Gathers every problem, so that one refusal names them all. None repeats a value. */
export function settingReader(environment: Environment) {
  const problems: string[] = [];
  const isSet = (name: string) => Boolean(environment[name]?.trim());

  function optional<T>(name: string, schema: z.ZodMiniType<T>): T | undefined {
    if (!isSet(name)) return undefined;
    const result = z.safeParse(schema, environment[name]?.trim());
    if (!result.success) problems.push(`${name} ${result.error.issues[0]?.message}.`);
    return result.data;
  }

  /** These settings work only as a whole. */
  function together(...names: string[]): void {
    const given = names.find(isSet);
    if (!given) return;
    for (const name of names) if (!isSet(name)) problems.push(`${name} is required with ${given}.`);
  }

  return { problems, optional, together };
}

export type SettingReader = ReturnType<typeof settingReader>;
