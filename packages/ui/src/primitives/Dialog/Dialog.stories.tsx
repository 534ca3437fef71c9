import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { guide } from '../../stories/guide';
import { hiddenLabels } from '../../stories/hiddenLabels';
import { Button } from '../Button/Button';
import type { DialogProps } from './Dialog';
import { Dialog } from './Dialog';

/** Mounts it from a button, as a screen does. */
function Opener(props: DialogProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="outline" onPress={() => setOpen(true)}>
        Xem trạng thái
      </Button>
      {open && (
        <Dialog {...props} onClose={close} actions={<Button onPress={close}>Đã hiểu</Button>} />
      )}
    </>
  );
}

const meta = {
  title: 'Primitives/Dialog',
  component: Dialog,
  args: {
    title: 'Tin đang chờ duyệt',
    children: 'Tin sẽ hiển thị ngay khi được duyệt.',
    onClose: fn(),
  },
  parameters: guide({
    summary: 'A short question or notice that stops the page. It is open while it is mounted.',
    use: ['For a notice that must be read, or a form of one or two fields.'],
    avoid: [
      'To confirm an action: use `ConfirmDialog`.',
      'For a long form or a list: use `BottomSheet`.',
      'For news that needs no answer: use `Alert` or a toast.',
    ],
    keyboard: {
      Tab: 'Moves among its controls, and never leaves it.',
      Escape: 'Closes it; focus returns to what opened it.',
    },
  }),
} satisfies Meta<typeof Dialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Notice: Story = {
  parameters: { docs: { story: { inline: false, height: '280px' } } },
  render: (args) => <Dialog {...args} actions={<Button onPress={args.onClose}>Đã hiểu</Button>} />,
};

export const Open: Story = {
  render: (args) => <Opener {...args} />,
  async play({ userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByRole('dialog', { name: meta.args.title })).toBeVisible();
    await expect(hiddenLabels()).toEqual(['Đóng']);
  },
};

export const Keyboard: Story = {
  render: Open.render,
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    const dialog = await screen.findByRole('dialog');
    await userEvent.keyboard('{Tab}{Tab}{Tab}');
    await expect(within(dialog).getByRole('button', { name: 'Đóng' })).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(canvas.getByRole('button')).toHaveFocus());
  },
};
