import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { OFFLINE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { TextField } from '../TextField/TextField';
import { FormDialog } from './FormDialog';

const meta = {
  title: 'Primitives/FormDialog',
  component: FormDialog,
  args: {
    title: 'Đổi tên tìm kiếm',
    submitLabel: 'Lưu tên',
    children: <TextField name="name" label="Tên" value="Căn hộ Quận 7" onChange={fn()} />,
    onSubmit: fn(),
    onClose: fn(),
  },
  parameters: guide({
    summary: 'A short form in a dialog. It is open for as long as it is mounted.',
    use: ['For a few fields that belong to one action, such as a reason or a new name.'],
    avoid: ['Without fields: use `ConfirmDialog`.', 'For a long form: give it a page.'],
    keyboard: { Enter: 'Submits.', Escape: 'Backs out, unless the action is under way.' },
  }),
} satisfies Meta<typeof FormDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Renaming: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Lưu tên' }));
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Failed: Story = { args: { failure: OFFLINE } };

export const Busy: Story = {
  args: { busy: true },
  async play({ args, userEvent }) {
    await screen.findByRole('dialog');
    await userEvent.keyboard('{Escape}');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
