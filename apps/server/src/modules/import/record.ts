import { type Line, MAX_LINE_BYTES } from './lines';
import { RowRefusal } from './refusal';

const FIELDS = ['category_id', 'subcategory_id', 'title', 'price', 'location', 'body'] as const;
type Field = (typeof FIELDS)[number];

export interface AdRecord {
  fields: Partial<Record<Field, string | number | null>>;
  unknownKeys: string[];
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** "category_id", "categoryId" and "Category ID" are one key. */
function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

const FIELD_BY_KEY = new Map(FIELDS.map((field) => [foldKey(field), field]));

function decode({ bytes }: Line): string {
  if (!bytes) throw new RowRefusal(`the line is longer than ${MAX_LINE_BYTES / 1024} KiB`);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new RowRefusal('the line is not UTF-8; save the file as UTF-8');
  }
}

function syntaxCause(text: string): string {
  if (text.startsWith('[')) return "this is a JSON array; convert it with: jq -c '.[]' FILE";
  if (text.includes('\r')) return 'lines end in a bare CR; save the file with LF or CRLF';
  return 'the line is not valid JSON; each line must hold one whole {…} object';
}

function parseObject(text: string): object {
  if (!text.startsWith('{')) throw new RowRefusal(syntaxCause(text));
  try {
    // Rows that were cut out of an array keep their comma.
    return JSON.parse(text.replace(/,$/, ''));
  } catch {
    throw new RowRefusal(syntaxCause(text));
  }
}

/** The fields of one line, or undefined for a blank one. */
export function readRecord(line: Line): AdRecord | undefined {
  const text = decode(line).trim();
  if (text === '') return undefined;

  const record: AdRecord = { fields: {}, unknownKeys: [] };
  const entries: [string, unknown][] = Object.entries(parseObject(text));
  for (const [key, value] of entries) {
    const field = FIELD_BY_KEY.get(foldKey(key));
    if (!field) record.unknownKeys.push(key);
    else if (field in record.fields) throw new RowRefusal(`${field} is given twice`);
    else if (typeof value === 'string' || typeof value === 'number' || value === null) {
      record.fields[field] = value;
    } else throw new RowRefusal(`${field} must be a text or a number`);
  }
  return record;
}
