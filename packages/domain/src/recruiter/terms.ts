import { seekerChoiceName } from '../seeker/choices';
import { maskSeekerProfile } from '../seeker/mask';
import type { SeekerProfile } from '../seeker/profile';
import { foldWords } from '../text/fold';
import type { CandidateSearch } from './filters';

/** An index entry has a limit in bytes. */
const MAX_WORD_LENGTH = 40;

const wordsOf = (text: string) =>
  foldWords(text).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));

/** The terms that a profile must have, all of them. A filter's has a colon, which no word does. */
export function termsOfCandidateSearch({ q = '', ...filters }: CandidateSearch): string[] {
  const facets = Object.entries(filters).flatMap(([key, id]) => (id ? `${key}:${id}` : []));
  return [...new Set([...wordsOf(q), ...facets])];
}

/** What finds a profile. It comes from the masked texts, so a search cannot probe what is hidden. */
export function candidateTermsOf(profile: SeekerProfile): string[] {
  const { title, description, work_history, location } = maskSeekerProfile(profile);
  const { job_types, city_id, experience, readiness } = profile;
  const fields = job_types.map((id) => seekerChoiceName('job_type', id));
  const q = [title, description, work_history, location, ...fields].join(' ');

  return [
    ...termsOfCandidateSearch({ q, city_id, experience, readiness }),
    ...job_types.flatMap((job_type) => termsOfCandidateSearch({ job_type })),
  ];
}
