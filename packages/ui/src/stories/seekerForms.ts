import {
  composeSeekerDescriptions,
  SEEKER_CHOICES,
  type SeekerStep,
  startSeekerDraft,
} from '@chophien/domain';
import { SAMPLE_SEEKER_PROFILE } from '@chophien/domain/samples';
import { fn } from 'storybook/test';
import type { SeekerOptions, SeekerSuggestions } from '../screens/seeker/steps/props';
import { DIRECTORY, ready } from './fixtures';

const { full_name, phone } = SAMPLE_SEEKER_PROFILE;

export const SEEKER_ACCOUNT = { full_name, phone };

export const SEEKER_OPTIONS: SeekerOptions = {
  choices: SEEKER_CHOICES,
  cities: DIRECTORY.cities,
  phones: [phone, '0987654321'],
};

export const filledAt = (step: SeekerStep) => ({
  ...startSeekerDraft(SAMPLE_SEEKER_PROFILE),
  step,
});

export const sampleSuggestions = (): SeekerSuggestions => ({
  result: ready({ items: composeSeekerDescriptions(SAMPLE_SEEKER_PROFILE), source: 'template' }),
  onAsk: fn(),
});
