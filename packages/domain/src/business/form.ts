import * as z from 'zod/mini';
import { textSchema } from '../text/schemas';
import { toUrl } from '../text/url';
import { BUSINESS_LIMITS, BUSINESS_TYPE, type BusinessType } from './constants';
import { isPersonalIdNumber, isValidTaxCode, normalizeTaxCode } from './taxCode';

export const businessTypeSchema = z.literal(
  [BUSINESS_TYPE.company, BUSINESS_TYPE.individual],
  'Bạn chưa chọn loại hình.',
);

function taxCodeProblem(type: BusinessType, code: string): string | null {
  if (type === BUSINESS_TYPE.individual) {
    if (code === '') return 'Bạn chưa nhập số định danh cá nhân.';
    return isPersonalIdNumber(code)
      ? null
      : 'Số định danh cá nhân gồm 12 chữ số, in trên thẻ căn cước.';
  }

  if (code === '') return 'Bạn chưa nhập mã số thuế.';
  if (isValidTaxCode(code)) return null;
  if (isPersonalIdNumber(code)) {
    return 'Mã có 12 chữ số là số định danh cá nhân. Nếu đó là số của bạn, hãy chọn loại hình “Cá nhân”.';
  }
  return /^\d{10}(-\d{3})?$/.test(code)
    ? 'Mã số thuế này không hợp lệ. Bạn hãy đối chiếu từng chữ số với giấy đăng ký doanh nghiệp.'
    : 'Mã số thuế gồm 10 chữ số. Chi nhánh có thêm 3 chữ số, ví dụ -001.';
}

const withScheme = (text: string) =>
  text === '' || /^[a-z]+:\/\//i.test(text) ? text : `https://${text}`;

function isWebsite(text: string): boolean {
  const url = /\s/.test(text) ? null : toUrl(text);
  if (!url || url.username || url.password) return false;
  return /^https?:$/.test(url.protocol) && /\.[a-z][a-z\d-]+$/.test(url.hostname);
}

const websiteSchema = textSchema({
  label: 'Trang web',
  min: 0,
  max: BUSINESS_LIMITS.website,
}).check(
  z.overwrite(withScheme),
  z.refine(
    (text) => text === '' || isWebsite(text),
    'Địa chỉ trang web không đúng. Hãy nhập theo dạng congty.vn.',
  ),
);

export const businessFormSchema = z
  .object({
    business_type: businessTypeSchema,
    name: textSchema({ label: 'Tên', min: 2, max: BUSINESS_LIMITS.name }),
    /** For an individual, the personal identity number. */
    tax_code: z.string('Bạn chưa nhập mã số thuế.').check(z.overwrite(normalizeTaxCode)),
    address: textSchema({ label: 'Địa chỉ', min: 5, max: BUSINESS_LIMITS.address }),
    website: z._default(websiteSchema, ''),
    description: z._default(
      textSchema({
        label: 'Lời giới thiệu',
        min: 0,
        max: BUSINESS_LIMITS.description,
        multiline: true,
      }),
      '',
    ),
    logo_id: z._default(z.nullable(z.uuid('Bạn hãy chọn lại logo.')), null),
  })
  .check(({ value, issues }) => {
    const message = taxCodeProblem(value.business_type, value.tax_code);
    if (message)
      issues.push({ code: 'custom', input: value.tax_code, path: ['tax_code'], message });
  });
export type BusinessForm = z.output<typeof businessFormSchema>;
