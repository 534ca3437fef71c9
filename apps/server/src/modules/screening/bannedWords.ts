import {
  type BannedTerm,
  type BannedWord,
  MAX_ADDED_BANNED_WORDS,
  phraseKey,
  starterBannedTerms,
} from '@chophien/domain';
import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { bannedWords } from './tables';

const STARTERS = new Map(starterBannedTerms().map((each) => [phraseKey(each.term), each]));

/** What staff added, the latest first, and then the starter list as they changed it. */
export async function listBannedWords({ db }: Context): Promise<BannedWord[]> {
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

export async function addBannedWord(context: Context, word: BannedTerm): Promise<void> {
  const key = phraseKey(word.term);
  const listed = await listBannedWords(context);
  const exists = () => brokenRule('word_exists', 'Từ này đã có trong danh sách.', 'term');
  if (STARTERS.has(key)) throw exists();
  if (listed.length - STARTERS.size >= MAX_ADDED_BANNED_WORDS) {
    const message = `Chỉ thêm được tối đa ${MAX_ADDED_BANNED_WORDS} từ. Bạn hãy xóa bớt từ cũ.`;
    throw brokenRule('too_many_words', message);
  }

  const added = await context
    .db()
    .insert(bannedWords)
    .values({ ...word, key, enabled: true, changed_at: new Date(context.now()) })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw exists();
}

type Change = Pick<BannedWord, 'term'> & Partial<Pick<BannedWord, 'group' | 'except' | 'enabled'>>;

/** Changes only what is given, so that a starter term goes on getting new exceptions until staff edit them. */
export async function changeBannedWord(context: Context, { term, ...changes }: Change) {
  const key = phraseKey(term);
  const starter = STARTERS.get(key);
  if (starter) {
    const row = {
      ...starter,
      key,
      except: null,
      enabled: true,
      changed_at: new Date(context.now()),
    };
    await context.db().insert(bannedWords).values(row).onConflictDoNothing();
  }

  const [changed] = await context
    .db()
    .update(bannedWords)
    .set({ key, ...changes })
    .where(eq(bannedWords.key, key))
    .returning();
  found(changed);
}

export async function removeBannedWord({ db }: Context, term: string): Promise<void> {
  const key = phraseKey(term);
  if (STARTERS.has(key)) {
    throw brokenRule('starter_word', 'Từ có sẵn không xóa được. Bạn hãy tắt từ này.');
  }
  const [removed] = await db().delete(bannedWords).where(eq(bannedWords.key, key)).returning();
  found(removed);
}
