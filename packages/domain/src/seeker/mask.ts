import { maskIdentity } from '../recruiter/maskIdentity';
import type { SeekerProfile, ShownSeekerProfile } from './profile';

/** A profile without its name and contacts, also where they were typed into its texts. */
export function maskSeekerProfile(profile: SeekerProfile): ShownSeekerProfile {
  const mask = (text: string) => maskIdentity(text, profile.full_name);
  return {
    ...profile,
    full_name: null,
    phone: null,
    title: mask(profile.title),
    work_history: mask(profile.work_history),
    description: mask(profile.description),
  };
}
