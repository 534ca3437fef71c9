import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { guide } from '../../stories/guide';
import { hiddenLabels } from '../../stories/hiddenLabels';
import { ON_PHONE } from '../../stories/viewports';
import { Button } from '../Button/Button';
import type { DialogProps } from '../Dialog/Dialog';
import { BottomSheet } from './BottomSheet';

/** Mounts it from a button, as a screen does. */
function Opener(props: DialogProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="outline" onPress={() => setOpen(true)}>
        Xem lời khuyên
      </Button>
      {open && (
        <BottomSheet
          {...props}
          onClose={close}
          actions={<Button onPress={close}>Đã hiểu</Button>}
        />
      )}
    </>
  );
}

const meta = {
  title: 'Primitives/BottomSheet',
  component: BottomSheet,
  args: {
    title: 'Mua bán an toàn',
    children: 'Hãy xem hàng tận nơi và không chuyển tiền cọc cho người lạ.',
    onClose: fn(),
  },
  parameters: guide({
    summary:
      'A panel that rises from the bottom of a phone, and is a centred dialog from 990 px. It is open while it is mounted.',
    use: ['For filters, pickers and short forms.'],
    avoid: ['For a yes or no: use `Dialog`.'],
    keyboard: {
      Tab: 'Moves among its controls, and never leaves it.',
      Escape: 'Closes it; focus returns to what opened it.',
    },
  }),
} satisfies Meta<typeof BottomSheet>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {
  globals: ON_PHONE,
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
