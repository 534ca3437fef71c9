import * as z from 'zod/mini';
import { READINESS } from '../job/rules';
import { withoutContacts } from '../notification/descriptions';
import { seekerChoiceName } from './choices';
import { seekerProfileInputSchema } from './profile';

const NO_EXPERIENCE = 1;
const NO_DIPLOMA = 1;

/** What a suggested description is made from. It names nobody. */
export const seekerWishesSchema = z.pick(seekerProfileInputSchema, {
  title: true,
  job_types: true,
  readiness: true,
  experience: true,
  education: true,
});
export type SeekerWishes = z.output<typeof seekerWishesSchema>;

export function seekerFactsOf(wishes: SeekerWishes) {
  return {
    position: withoutContacts(wishes.title),
    fields: wishes.job_types.map((id) => seekerChoiceName('job_type', id)),
    experience: seekerChoiceName('experience', wishes.experience),
    education: seekerChoiceName('education', wishes.education),
    readiness: seekerChoiceName('readiness', wishes.readiness),
  };
}

/** "Nhân viên" loses its capital inside a sentence, and "IT" keeps its own. */
const inSentence = (text: string) =>
  text.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

/** Three descriptions in three tones, which claim nothing that the profile does not. */
export function composeSeekerDescriptions(wishes: SeekerWishes): string[] {
  const facts = seekerFactsOf(wishes);
  const position = facts.position ? `vị trí ${inSentence(facts.position)}` : 'công việc phù hợp';
  const isNew = wishes.experience === NO_EXPERIENCE;
  const years = `${inSentence(facts.experience)} kinh nghiệm`;
  const schooling =
    wishes.education !== NO_DIPLOMA && `Tôi có trình độ ${inSentence(facts.education)}.`;
  const start =
    wishes.readiness === READINESS.readyNow
      ? 'Tôi có thể đi làm ngay.'
      : 'Tôi cần thêm ít thời gian sắp xếp trước khi nhận việc.';

  return [
    [
      `Tôi đang tìm ${position}.`,
      isNew ? 'Tôi chưa có kinh nghiệm và sẵn sàng học việc.' : `Tôi có ${years} làm việc.`,
      schooling,
      start,
    ],
    [
      isNew ? `Tôi muốn bắt đầu với ${position}.` : `Với ${years}, tôi muốn ứng tuyển ${position}.`,
      'Tôi mong được học hỏi thêm và đóng góp cho tập thể.',
      start,
    ],
    [
      `Chào anh chị, tôi quan tâm đến ${position}.`,
      schooling,
      !isNew && `Tôi đã có ${years}.`,
      'Rất mong có dịp trao đổi thêm trong buổi phỏng vấn.',
    ],
  ].map((sentences) => sentences.filter(Boolean).join(' '));
}
