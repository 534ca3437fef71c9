import * as z from 'zod/mini';
import { bannedGroupSchema } from '../screening/flags';
import { cleanLine } from '../text/clean';
import { foldWords } from '../text/fold';
import { textSchema } from '../text/schemas';

export const MAX_ADDED_BANNED_WORDS = 500;
export const BANNED_TERM_LENGTH = 60;
const MAX_EXCEPTIONS = 100;

const hasLetters = (phrase: string) => foldWords(phrase).join('').length >= 2;

export const bannedTermSchema = textSchema({
  label: 'Từ cấm',
  min: 2,
  max: BANNED_TERM_LENGTH,
}).check(
  z.refine(hasLetters, 'Từ cấm cần ít nhất 2 chữ cái hoặc chữ số.'),
  z.refine(
    (term: string) => !/[,;]/.test(term),
    'Mỗi lần chỉ thêm một từ hoặc cụm từ, không có dấu phẩy.',
  ),
);

export const bannedExceptionsSchema = z.array(z.string()).check(
  z.overwrite((phrases: string[]) => [...new Set(phrases.map(cleanLine).filter(hasLetters))]),
  z.maxLength(MAX_EXCEPTIONS, `Mỗi từ có tối đa ${MAX_EXCEPTIONS} ngoại lệ.`),
  z.refine(
    (phrases: string[]) => phrases.every(({ length }) => length <= BANNED_TERM_LENGTH),
    `Mỗi ngoại lệ dài tối đa ${BANNED_TERM_LENGTH} ký tự.`,
  ),
);

export const bannedWordSchema = z.object({
  term: z.string(),
  group: bannedGroupSchema,
  except: z.array(z.string()),
  enabled: z.boolean(),
  /** It ships with the code, so it can be switched off but not removed. */
  is_starter: z.boolean(),
});
export type BannedWord = z.infer<typeof bannedWordSchema>;
