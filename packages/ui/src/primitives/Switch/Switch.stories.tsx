import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Switch } from './Switch';

const meta = {
  title: 'Forms/Switch',
  component: Switch,
  args: {
    label: 'Báo khi có tin mới',
    hint: 'Mỗi ngày một thông báo, lúc 8 giờ sáng.',
    checked: true,
    onChange: fn(),
  },
  render: function Stateful(args) {
    const [checked, setChecked] = useState(args.checked);
    return (
      <Switch
        {...args}
        checked={checked}
        onChange={(next) => {
          setChecked(next);
          args.onChange(next);
        }}
      />
    );
  },
  decorators: atFormWidth,
  parameters: guide({
    summary: 'Turns a setting on or off, with effect at once.',
    use: ['For notifications, privacy and other settings that need no "Lưu" button.'],
    avoid: [
      'In a form that is submitted later: use `Checkbox`.',
      'To choose between two named things: use `RadioGroup` or `Segments`.',
    ],
    keyboard: { Tab: 'Moves focus to it.', Space: 'Switches it.' },
  }),
} satisfies Meta<typeof Switch>;
export default meta;

type Story = StoryObj<typeof meta>;

export const On: Story = {};

export const Off: Story = { args: { checked: false, hint: undefined } };

export const Locked: Story = {
  args: {
    label: 'Nhận thông báo qua e-mail',
    hint: 'Bạn cần xác thực e-mail trước.',
    checked: false,
    disabled: true,
  },
};

export const LongLabel: Story = {
  args: { label: 'CHO PHÉP NHÀ TUYỂN DỤNG TÌM THẤY HỒ SƠ VÀ LIÊN HỆ VỚI TÔI QUA SỐ ĐIỆN THOẠI' },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    const control = canvas.getByRole('switch', { name: args.label, description: args.hint });
    await userEvent.tab();
    await userEvent.keyboard(' ');
    await expect(control).not.toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith(false);
  },
};
