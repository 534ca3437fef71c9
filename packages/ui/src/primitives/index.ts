export * from './Alert/Alert';
export * from './Avatar/Avatar';
export * from './Badge/Badge';
export * from './BottomSheet/BottomSheet';
export * from './Breadcrumb/Breadcrumb';
export * from './Button/Button';
export * from './Button/ButtonLink';
export * from './Card/Card';
export * from './Checkbox/Checkbox';
export * from './Chip/Chip';
export * from './Columns/Columns';
export * from './ComboBox/ComboBox';
export * from './Container/Container';
export * from './Dialog/Dialog';
export * from './Dropdown/Dropdown';
export * from './EmptyState/EmptyState';
export * from './ErrorState/ErrorState';
export { Field, FieldGroup, type FieldProps } from './Field/Field';
export * from './Form/Form';
export * from './Heading/Heading';
export * from './Icon/Icon';
export * from './Inline/Inline';
export * from './Link/Link';
export * from './LinkList/LinkList';
export * from './MoneyField/MoneyField';
export * from './NumberField/NumberField';
export * from './NumberRangeField/NumberRangeField';
export type { Option } from './OptionList/option';
export * from './OtpField/OtpField';
export * from './Pagination/Pagination';
export * from './PasswordField/PasswordField';
export * from './PhoneField/PhoneField';
export * from './Progress/Progress';
export * from './RadioGroup/RadioGroup';
export * from './Segments/Segments';
export * from './Select/Select';
export * from './Skeleton/Skeleton';
export * from './Spinner/Spinner';
export * from './Stack/Stack';
export * from './Stepper/Stepper';
export * from './Text/Text';
export * from './TextArea/TextArea';
export * from './TextField/TextField';
export * from './Toast/Toast';
export {
  type AnchorProps,
  UiProvider,
  type UiProviderProps,
  useNow,
} from './UiProvider/UiProvider';
export * from './VisuallyHidden/VisuallyHidden';
