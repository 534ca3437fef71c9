import { type ShownSeekerProfile, seekerChoiceName } from '@chophien/domain';

const NO_EXPERIENCE = 1;

/** "Sinh năm 1998 · Kinh nghiệm 3 - 5 năm · TP. Hồ Chí Minh" */
export function profileLine({ birth_year, experience, location }: ShownSeekerProfile): string {
  const years = seekerChoiceName('experience', experience);
  const worked = experience === NO_EXPERIENCE ? years : `Kinh nghiệm ${years.toLowerCase()}`;
  return [`Sinh năm ${birth_year}`, worked, location].join(' · ');
}
