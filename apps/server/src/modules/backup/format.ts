import * as z from 'zod/mini';

export const FORMAT = 'chophien-backup';

/** Raise it when an earlier release would misread the file. Every earlier one must stay readable. */
export const FORMAT_VERSION = 1;

export const MANIFEST_ENTRY = 'manifest.json';
export const CHECKSUM_ENTRY = 'sha256';

/** An entry is held in memory whole. Photos and pieces of tables are far smaller. */
export const MAX_ENTRY_BYTES = 64 * 1024 * 1024;

/** What every version's manifest begins with. */
export const labelSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  release: z.string(),
});

export const manifestSchema = z.extend(labelSchema, {
  created_at: z.iso.datetime(),
  postgres: z.string(),
  migrations: z.array(z.int()).check(z.minLength(1)),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(
    z.object({
      name: z.string(),
      value: z.string().check(z.regex(/^-?\d+$/)),
      is_called: z.boolean(),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Entry {
  name: string;
  content: Buffer;
}

/** Plain names only, so that no key leads out of the storage on any system. */
export const isStorageKey = (key: string) => /^\w[\w.-]*(\/\w[\w.-]*)*$/.test(key);

export const fileEntryName = (key: string) => `files/${key}`;

export const rowsFolder = (table: string) => `rows/${encodeURIComponent(table)}`;

/** Some of a table's rows, or one stored file. */
export type Part =
  | { kind: 'rows'; table: Manifest['tables'][number]; content: Buffer }
  | { kind: 'file'; key: string; content: Buffer };

/** Undefined for a name that a backup does not hold. */
export function toPart({ tables }: Manifest, { name, content }: Entry): Part | undefined {
  const [, key] = /^files\/(.*)$/.exec(name) ?? [];
  if (key) return isStorageKey(key) ? { kind: 'file', key, content } : undefined;

  const [, folder] = /^(.*)\/\d+\.jsonl$/.exec(name) ?? [];
  const table = tables.find((each) => rowsFolder(each.name) === folder);
  return table && { kind: 'rows', table, content };
}

export interface Totals {
  rows: number;
  files: number;
}
