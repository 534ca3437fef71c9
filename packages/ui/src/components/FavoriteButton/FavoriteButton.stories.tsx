import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { FavoriteButton } from './FavoriteButton';

const meta = {
  title: 'Components/FavoriteButton',
  component: FavoriteButton,
  args: { saved: false, onToggle: fn() },
  parameters: guide({
    summary: 'The heart that saves a listing.',
    use: ['On a card or a listing page, for guests too.'],
    avoid: ['Inside a link.'],
    keyboard: { 'Enter, Space': 'Saves the listing, or takes it off the list.' },
  }),
} satisfies Meta<typeof FavoriteButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NotSaved: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard(' ');
    await expect(args.onToggle).toHaveBeenCalledOnce();
  },
};

export const Saved: Story = {
  args: { saved: true },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Lưu tin', pressed: true })).toBeVisible();
  },
};
