import type { Take } from './camera.ts';
import { difference } from './difference.ts';

export interface Finding {
  kind: 'failed' | 'changed' | 'added' | 'removed';
  theme?: string;
  note?: string;
  pictures: { before?: Buffer; after?: Buffer; difference?: Buffer };
}

/** What a reviewer should know of one story at one width. A side without the story has no take. */
export async function findingsOf(before?: Take, after?: Take): Promise<Finding[]> {
  if (after && 'error' in after) {
    const since = before && 'error' in before ? 'Failed before as well. ' : '';
    return [{ kind: 'failed', note: since + after.error, pictures: {} }];
  }
  if (before && 'error' in before) {
    const note = `Failed before: ${before.error}`;
    if (!after) return [{ kind: 'removed', note, pictures: {} }];
    return (await findingsOf(undefined, after)).map((one) => ({ ...one, kind: 'changed', note }));
  }

  const findings: Finding[] = [];
  for (const theme of (after ?? before)?.pictures.keys() ?? []) {
    const pictures = { before: before?.pictures.get(theme), after: after?.pictures.get(theme) };
    if (!pictures.before || !pictures.after) {
      findings.push({ kind: pictures.after ? 'added' : 'removed', theme, pictures });
      continue;
    }
    const found = await difference(pictures.before, pictures.after);
    if (!found) continue;
    findings.push({
      kind: 'changed',
      theme,
      note: `Pixels that differ: ${found.pixels.toLocaleString('en')}`,
      pictures: { ...pictures, difference: found.picture },
    });
  }
  return findings;
}
