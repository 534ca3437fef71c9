import { isObject } from './related';
import { formsOf, type Schema } from './values';

type Key = string | number;

export interface Field {
  path: Key[];
  schema: Schema;
  /** What the valid input has there. */
  valid: unknown;
}

function childrenOf(form: Schema, valid: unknown): [Key, Schema | boolean | undefined][] {
  const { items, properties, additionalProperties } = form;
  if (items) return [[0, Array.isArray(items) ? items[0] : items]];
  if (properties) return Object.entries(properties);
  return Object.keys(isObject(valid) ? valid : {}).map((key) => [key, additionalProperties]);
}

const childAt = (value: unknown, key: Key): unknown => Reflect.get(Object(value), key);

/** Every field of a schema at every depth, those that the valid input leaves out too. */
export function fieldsOf(parent: Schema, value: unknown, above: Key[] = []): Field[] {
  const children = new Map(formsOf(parent).flatMap((form) => childrenOf(form, value)));
  return [...children].flatMap(([key, schema]) => {
    if (typeof schema !== 'object') return [];
    const field = { path: [...above, key], schema, valid: childAt(value, key) };
    return [field, ...fieldsOf(schema, field.valid, field.path)];
  });
}

function replaced(within: unknown, [key, ...rest]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced(childAt(within, key), rest, value);
  if (typeof key === 'string') return { ...Object(within), [key]: child };
  return [child, ...(Array.isArray(within) ? within.slice(1) : [])];
}

/** A copy of the input with one field changed. */
export function withField(input: object, path: Key[], value: unknown): Record<string, unknown> {
  return Object(replaced(input, path, value));
}
