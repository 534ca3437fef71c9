import type { City, Remote, SeekerChoices, SeekerDraft, SeekerWishes } from '@chophien/domain';

/** What the profile's questions can be answered with. */
export interface SeekerOptions {
  choices: SeekerChoices;
  cities: readonly City[];
  /** The account's verified phones, the main one first. */
  phones: readonly string[];
}

export interface SeekerSuggestions {
  /** Absent until they are asked for. */
  result?: Remote<{ items: readonly string[]; source: 'ai' | 'template' }>;
  onAsk: (wishes: SeekerWishes) => void;
}

export interface StepProps {
  draft: SeekerDraft;
  options: SeekerOptions;
  suggestions: SeekerSuggestions;
  onChange: (changes: Partial<SeekerDraft>) => void;
}
