import { type BannedTerm, phraseKey, starterBannedTerms } from '@chophien/domain';
import { desc } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { bannedWords } from './tables';

interface ListedTerm extends BannedTerm {
  enabled: boolean;
  is_starter: boolean;
}

const STARTERS = new Map(starterBannedTerms().map((each) => [phraseKey(each.term), each]));

/** What staff added, the latest first, and then the starter list as they changed it. */
export async function listBannedWords({ db }: Context): Promise<ListedTerm[]> {
  const rows = await db().select().from(bannedWords).orderBy(desc(bannedWords.changed_at));
  const changes = new Map(rows.map((row) => [row.key, row]));

  const added = rows
    .filter(({ key }) => !STARTERS.has(key))
    .map(({ term, group, except, enabled }) => ({
      term,
      group,
      except: except ?? [],
      enabled,
      is_starter: false,
    }));
  const starters = [...STARTERS].map(([key, starter]) => ({
    term: starter.term,
    group: changes.get(key)?.group ?? starter.group,
    except: changes.get(key)?.except ?? starter.except,
    enabled: changes.get(key)?.enabled ?? true,
    is_starter: true,
  }));
  return [...added, ...starters];
}
