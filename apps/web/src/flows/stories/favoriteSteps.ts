import { STORAGE_KEY } from '@chophien/domain';
import { sampleHome } from '@chophien/domain/samples';
import { expect } from 'storybook/test';
import type { Flow } from '../harness/flow';
import { eventually, main, press } from '../harness/steps';

function onHomePage(index: number) {
  const listing = sampleHome().latest[index];
  if (!listing) throw new Error(`The sample home page has no listing ${index}`);
  return listing;
}

export const FIRST = onHomePage(0);
export const SECOND = onHomePage(1);

const heartOf = ({ title }: { title: string }) => `Lưu tin: ${title}`;

export const pressHeart = (listing: { title: string }) => press(heartOf(listing));

export async function seesHeart(listing: { title: string }, { saved }: { saved: boolean }) {
  await eventually(() =>
    expect(main().getByLabelText(heartOf(listing))).toHaveAttribute('aria-pressed', String(saved)),
  );
}

export function saveAsGuest({ storage }: Flow, ids: number[]) {
  storage.writeJson(STORAGE_KEY.favorites, ids);
}
