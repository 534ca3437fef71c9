import {
  BUSINESS_CODE_NAME,
  BUSINESS_LIMITS,
  BUSINESS_TYPE,
  BUSINESS_TYPE_NAME,
  type Business,
  type BusinessForm,
  businessFormSchema,
  cleanLine,
  type Failure,
  invalidFields,
  isSameIdentity,
  normalizeTaxCode,
  ORGANIZATION_STATUS,
  type Photo,
  validate,
} from '@chophien/domain';
import { useState } from 'react';
import { PictureField } from '../../../components/PictureField/PictureField';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { BusinessLogo } from './BusinessLogo';
import type { BusinessDraft } from './useBusinessDraft';

const TYPES = Object.values(BUSINESS_TYPE).map((id) => ({ id, name: BUSINESS_TYPE_NAME[id] }));

const WORDS = {
  [BUSINESS_TYPE.company]: {
    name: 'Tên công ty',
    nameHint: 'Ghi đúng như trên giấy đăng ký doanh nghiệp.',
    codeHint: '10 chữ số, hoặc 13 với chi nhánh.',
  },
  [BUSINESS_TYPE.individual]: {
    name: 'Tên của bạn hoặc cửa hàng',
    nameHint: 'Tên này hiện trên tin tuyển dụng.',
    codeHint: 'Chỉ bạn và người xét duyệt thấy số này.',
  },
};

export interface BusinessFormActions {
  /** Uploads a logo, which is in use only once the form is saved. It rejects if that fails. */
  onUploadLogo: (file: File) => Promise<Photo>;
  /** Saves the checked form. Answers why that failed, if it did. */
  onSave: (form: BusinessForm) => Promise<Failure | null>;
}

function submitLabel(saved: Business | undefined, isVerified: boolean): string {
  if (isVerified || saved?.status === ORGANIZATION_STATUS.waiting) return 'Lưu thay đổi';
  return saved ? 'Gửi duyệt lại' : 'Gửi duyệt';
}

export function BusinessFields({
  saved,
  draft: { form, setForm, logoUrl, setLogoUrl },
  onUploadLogo,
  onSave,
}: BusinessFormActions & { saved?: Business; draft: BusinessDraft }) {
  const [isUploading, setUploading] = useState(false);
  const { busy, failure, attempt } = useAttempt();

  const change = (changes: Partial<BusinessForm>) => setForm((last) => ({ ...last, ...changes }));
  const field = <Name extends keyof BusinessForm>(name: Name) => ({
    name,
    value: form[name],
    onChange: (value: BusinessForm[Name]) => change({ [name]: value }),
  });

  async function save() {
    const checked = validate(businessFormSchema, form);
    return checked.ok ? onSave(checked.value) : invalidFields(checked.fields);
  }

  const words = WORDS[form.business_type];
  const verified = saved?.verified;
  const typed = { ...form, name: cleanLine(form.name), tax_code: normalizeTaxCode(form.tax_code) };
  const isVerified = Boolean(verified && isSameIdentity(verified, typed));
  const losesTeam =
    verified?.business_type === BUSINESS_TYPE.company &&
    form.business_type === BUSINESS_TYPE.individual;

  return (
    <Form failure={failure} onSubmit={() => void (isUploading || attempt(save))}>
      <PictureField
        label="Tệp logo"
        noun="logo"
        hint="Không bắt buộc. Ảnh JPG, PNG hoặc GIF dưới 10 MB."
        preview={<BusinessLogo src={logoUrl} />}
        hasPicture={logoUrl !== null}
        onBusyChange={setUploading}
        onRead={onUploadLogo}
        onChange={(logo) => {
          change({ logo_id: logo?.id ?? null });
          setLogoUrl(logo?.url ?? null);
        }}
      />
      <RadioGroup label="Loại hình" variant="pills" choices={TYPES} {...field('business_type')} />
      <Columns layout="halves" gap={4}>
        <TextField
          label={words.name}
          hint={words.nameHint}
          autoComplete="organization"
          {...field('name')}
        />
        <TextField
          label={BUSINESS_CODE_NAME[form.business_type]}
          hint={words.codeHint}
          autoComplete="off"
          {...field('tax_code')}
        />
      </Columns>
      <TextField label="Địa chỉ" autoComplete="street-address" {...field('address')} />
      <TextField
        label="Trang web"
        type="url"
        optional
        placeholder="congty.vn"
        {...field('website')}
      />
      <TextArea
        label="Giới thiệu"
        optional
        placeholder="Bạn làm gì, quy mô ra sao, và có đãi ngộ nào?"
        limit={BUSINESS_LIMITS.description}
        {...field('description')}
      />
      {verified && !isVerified && (
        <Alert tone="caution">
          Tên, mã số hoặc loại hình mới cần được duyệt lại. Trong lúc chờ, mọi người vẫn thấy hồ sơ
          đã xác minh.
          {losesTeam &&
            ' Khi chuyển thành cá nhân, bạn sẽ không còn trang công ty và nhóm tuyển dụng.'}
        </Alert>
      )}
      <Inline gap={2}>
        <Button type="submit" busy={busy || isUploading}>
          {submitLabel(saved, isVerified)}
        </Button>
      </Inline>
    </Form>
  );
}
