import { BUSINESS_TYPE, PATH } from '@chophien/domain';
import { samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { CreateBusinessScreen } from './CreateBusinessScreen';

const LOGO = { ...samplePhoto(1), id: '6f1c2b1e-0000-4000-8000-000000000002' };

const meta = {
  title: 'Screens/Business/Create',
  component: CreateBusinessScreen,
  tags: ['route:/dashboard/thong-tin-doanh-nghiep'],
  args: { check: ready(null), onUploadLogo: fn(async () => LOGO), onSave: fn(async () => null) },
  decorators: [inShell({ dashboard: PATH.editBusiness, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CreateBusinessScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Loading: Story = { args: { check: LOADING } };

export const Failed: Story = { args: { check: failed() } };

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.upload(
      canvas.getByLabelText('Tệp logo'),
      new File(['x'], 'logo.png', { type: 'image/png' }),
    );
    await canvas.findByRole('button', { name: 'Gỡ logo' });
    const typed = {
      'Tên công ty': 'Sen Vàng',
      'Địa chỉ': '25 Lê Lợi, Huế',
      'Mã số thuế': '99 0000 0010',
    };
    for (const [name, text] of Object.entries(typed)) {
      canvas.getByRole('textbox', { name }).focus();
      await userEvent.paste(text);
    }
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText(/Mã số thuế này không hợp lệ/)).toBeInTheDocument();

    await userEvent.keyboard('{End}{Backspace}6{Enter}');
    await waitFor(() =>
      expect(args.onSave).toHaveBeenCalledWith(
        expect.objectContaining({
          business_type: BUSINESS_TYPE.company,
          tax_code: '9900000016',
          logo_id: LOGO.id,
        }),
      ),
    );
  },
};
