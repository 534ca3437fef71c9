import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowUpToLine, Share2 } from 'lucide-react';
import { expect, screen, waitFor } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Button } from '../Button/Button';
import { Tooltip } from './Tooltip';

const meta = {
  title: 'Primitives/Tooltip',
  component: Tooltip,
  args: {
    text: 'Đưa tin lên đầu danh sách, 5.000 đ một lượt',
    children: (
      <Button variant="soft" icon={ArrowUpToLine}>
        Đẩy tin
      </Button>
    ),
  },
  argTypes: { children: { control: false } },
  parameters: {
    layout: 'centered',
    ...guide({
      summary: 'A few words about a control, shown on hover and on keyboard focus.',
      use: [
        'To name an icon button for people with a mouse.',
        'For a helpful extra that can be missed.',
      ],
      avoid: [
        'For anything a user needs: most are on a phone and never see it. Use a hint or `Text`.',
        'On plain text or a disabled button, which take no focus.',
      ],
      keyboard: { Tab: 'Shows it when its control gets focus.', Escape: 'Hides it.' },
    }),
  },
} satisfies Meta<typeof Tooltip>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OnAButton: Story = {};

export const OnAnIconButton: Story = {
  args: {
    text: 'Chia sẻ',
    placement: 'bottom',
    children: (
      <Button variant="outline" icon={Share2} iconOnly>
        Chia sẻ
      </Button>
    ),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Chia sẻ' })).not.toHaveAccessibleDescription();
  },
};

export const Hovered: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.hover(canvas.getByRole('button'));
    await expect(await screen.findByRole('tooltip', {}, { timeout: 5000 })).toHaveTextContent(
      args.text,
    );
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(args.text);
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
    await expect(canvas.getByRole('button', { description: args.text })).toHaveFocus();
  },
};
