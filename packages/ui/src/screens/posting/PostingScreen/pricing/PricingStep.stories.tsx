import { CATEGORY, FailureError, invalidFields, PRICE_MESSAGES } from '@chophien/domain';
import { SAMPLE_PRICE_GUIDE } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { EditablePosting } from '../../../../stories/EditablePosting';
import { inShell } from '../../../../stories/inShell';
import { draftIn, HOUSE, JOB, POSTING_ARGS } from '../../../../stories/postingDrafts';
import { AT_320 } from '../../../../stories/viewports';
import { PostingScreen } from '../PostingScreen';

const meta = {
  title: 'Screens/Posting/Pricing',
  component: PostingScreen,
  tags: ['route:/dang-tin'],
  args: { ...POSTING_ARGS, step: 'pricing' },
  render: (args) => <EditablePosting {...args} />,
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PostingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Property: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('combobox', { name: /^Đường/ })).toHaveValue('Huỳnh Tấn Phát');
    await userEvent.type(canvas.getByRole('combobox', { name: /^Dự án/ }), 'sunrise{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ project_id: 9 });
  },
};

export const Salary: Story = {
  args: draftIn(CATEGORY.jobDescription, JOB),
  async play({ canvas }) {
    await expect(canvas.getByRole('combobox', { name: /^Đường/ })).toBeVisible();
    await expect(canvas.queryByRole('combobox', { name: /^Dự án/ })).toBeNull();
  },
};

export const SalaryInDollars: Story = {
  args: draftIn(CATEGORY.jobDescription, {
    ...JOB,
    currency: 'USD',
    salary_min: '1.500',
    salary_max: '',
  }),
  globals: AT_320,
};

export const Negotiable: Story = {
  args: draftIn(CATEGORY.propertySale, { ...HOUSE, negotiable: true }),
};

export const UnitTypedWithThePrice: Story = {
  args: draftIn(CATEGORY.propertySale),
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Giá bán'), '45tr/m2{Tab}');
    await expect(canvas.getByLabelText('Giá bán')).toHaveValue('45.000.000');
    await expect(canvas.getByRole('radio', { name: 'Mỗi m²' })).toBeChecked();
  },
};

export const UnitOfAnotherCategory: Story = {
  args: draftIn(CATEGORY.motorbike),
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Giá bán'), '2tr/tháng{Enter}');
    await expect(canvas.getByText(/Đơn vị bạn gõ không dùng được/)).toBeVisible();
  },
};

export const PriceInLetters: Story = {
  args: {
    ...draftIn(CATEGORY.motorbike, { price: 'rẻ lắm' }),
    failure: invalidFields({
      price: PRICE_MESSAGES.notANumber,
      city_id: 'Bạn chưa chọn tỉnh, thành phố.',
      district_id: 'Bạn chưa chọn quận, huyện.',
    }),
  },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByLabelText('Giá bán')).toHaveFocus());
    await expect(canvas.getByLabelText('Giá bán')).toHaveValue('rẻ lắm');
    await expect(canvas.queryByRole('alert')).toBeNull();
  },
};

export const ArrivingFromTheDetails: Story = {
  render: function Arriving(args) {
    const [arrived, setArrived] = useState(false);
    return (
      <EditablePosting
        {...args}
        step={arrived ? 'pricing' : 'details'}
        onNext={() => setArrived(true)}
      />
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByLabelText(/Video/));
    await userEvent.click(canvas.getByRole('button', { name: 'Tiếp tục' }));
    await expect(canvas.getByRole('heading', { name: 'Giá, địa chỉ và liên hệ' })).toHaveFocus();
    await expect(scrollY).toBe(0);
  },
};

export const PastedWithGuide: Story = {
  args: {
    toCheck: ['price', 'place'],
    guide: {
      ...SAMPLE_PRICE_GUIDE,
      measure: 'price_per_m2',
      low: 88e6,
      median: 97e6,
      high: 118e6,
      basis: 'Nhà ở, Quận 7',
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByText(/thường rao 88 - 118 triệu\/m²/)).toBeVisible();
    await expect(canvas.getByText(/khoảng 4,6 - 6,1 tỷ/)).toBeVisible();
    await expect(canvas.getAllByText('Điền sẵn, hãy kiểm tra')).toHaveLength(2);
  },
};

export const StreetRefused: Story = {
  args: {
    onProposeStreet: fn(() =>
      Promise.reject(new FailureError(invalidFields({ name: 'Hãy chỉ ghi tên đường.' }))),
    ),
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Thêm đường còn thiếu' }));
    await userEvent.type(await screen.findByLabelText('Tên đường'), 'a.vn{Enter}');
    await expect(await screen.findByText('Hãy chỉ ghi tên đường.')).toBeVisible();
    await expect(args.onProposeStreet).toHaveBeenCalledWith('a.vn');
    await expect(args.onNext).not.toHaveBeenCalled();
  },
};
