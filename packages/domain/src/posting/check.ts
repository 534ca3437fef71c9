import { CATEGORY } from '../category/ids';
import type { FieldErrors } from '../failure/failure';
import { FREE_QUOTA } from '../listing/lifecycle';
import { formatNumber } from '../text/number';
import type { PostingConfig, PostingField } from './config';
import type { PostingInput } from './input';

type Answers = Pick<
  PostingInput,
  'attributes' | 'price' | 'price_unit' | 'currency' | 'salary' | 'images'
>;

function checkField(field: PostingField, value: number | undefined, year: number): string | null {
  const name = field.label.toLowerCase();
  if (value === undefined) {
    const verb = field.type === 'number' ? 'nhập' : 'chọn';
    return field.required ? `Bạn chưa ${verb} ${name}.` : null;
  }

  switch (field.type) {
    case 'choice':
      return field.choices.some(({ id }) => id === value)
        ? null
        : `Hãy chọn ${name} có trong danh sách.`;
    case 'model':
      // Only the catalog knows a brand's models, so the server checks them.
      return null;
    case 'year':
      return Number.isInteger(value) && value >= field.min && value <= year + 1
        ? null
        : `${field.label} phải từ ${field.min} đến ${year + 1}.`;
    case 'number': {
      if (!field.decimals && !Number.isInteger(value)) return `${field.label} phải là số nguyên.`;
      const range =
        `${formatNumber(field.min)} đến ${formatNumber(field.max)} ${field.unit}`.trim();
      return value >= field.min && value <= field.max ? null : `${field.label} phải từ ${range}.`;
    }
  }
}

function checkPricing(config: PostingConfig, answers: Answers): FieldErrors {
  const { price, price_unit, currency, salary } = answers;
  const errors: FieldErrors = {};
  if (price_unit && !config.price_units.includes(price_unit)) {
    errors.price_unit = 'Đơn vị giá này không dùng cho danh mục đã chọn.';
  }
  if (config.pricing === 'price') {
    if (currency !== 'VND') errors.currency = 'Chỉ mức lương mới được ghi bằng USD.';
    if (salary) errors.salary = 'Chỉ tin tuyển dụng mới có mức lương.';
  } else if (salary && price !== null) {
    errors.price = 'Hãy ghi một trong hai: giá hoặc mức lương.';
  } else if (salary?.min != null && salary.max !== null && salary.min > salary.max) {
    errors['salary.max'] = 'Lương tối đa không được thấp hơn lương tối thiểu.';
  }
  return errors;
}

/** What a posting gets wrong for its category. The wizard and the server both ask this. */
export function checkPosting(config: PostingConfig, answers: Answers, year: number): FieldErrors {
  const errors = checkPricing(config, answers);
  for (const field of config.fields) {
    const error = checkField(field, answers.attributes[field.key], year);
    if (error) errors[`attributes.${field.key}`] = error;
  }
  for (const key of Object.keys(answers.attributes)) {
    if (!config.fields.some((field) => field.key === key)) {
      errors[`attributes.${key}`] = 'Danh mục đã chọn không có thông tin này.';
    }
  }
  if (config.photo_required && answers.images.length === 0) {
    errors.images = 'Bạn hãy thêm ít nhất một ảnh.';
  }
  return errors;
}

/** Whether a listing of this category can be in a housing project. */
export function takesProject({ category_id }: PostingConfig): boolean {
  return category_id === CATEGORY.property;
}

export function quotaExceededMessage(categoryName: string): string {
  return `Bạn đã dùng hết ${FREE_QUOTA} tin miễn phí trong mục ${categoryName}. Bạn hãy ẩn bớt một tin trong mục này, hoặc mua gói tin thường.`;
}
