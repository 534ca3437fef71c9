import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ON_DESKTOP, ON_PHONE } from '../../../stories/viewports';
import { SaveSearchButton } from './SaveSearchButton';

const meta = {
  title: 'Screens/SavedSearch/SaveSearchButton',
  component: SaveSearchButton,
  tags: ['route:/:category'],
  args: { state: 'unsaved', onSave: fn(), onManage: fn() },
} satisfies Meta<typeof SaveSearchButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OnPhone: Story = {
  globals: ON_PHONE,
  async play({ args, canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onSave).toHaveBeenCalledOnce();
    await expect(canvas.getByRole('button', { name: 'Lưu tìm kiếm' }).offsetWidth).toBe(44);
  },
};

export const Saving: Story = { args: { state: 'saving' }, globals: ON_DESKTOP };

export const Saved: Story = {
  args: { state: 'saved' },
  globals: ON_DESKTOP,
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onManage).toHaveBeenCalledOnce();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};
