import { CodeStep, type CodeStepProps } from '../../account/steps/CodeStep';
import { CodeSentTo } from '../../account/steps/Contact';
import { PhoneStep, type PhoneStepProps } from '../../account/steps/PhoneStep';
import { FormPage } from '../FormPage/FormPage';

export interface AddPhoneScreenProps extends PhoneStepProps, CodeStepProps {
  /** What is being asked for. */
  step: 'phone' | 'code';
}

export function AddPhoneScreen(props: AddPhoneScreenProps) {
  return props.step === 'phone' ? (
    <FormPage
      title="Thêm số điện thoại"
      lead="Số nào trong tài khoản cũng dùng được để đăng nhập và lấy lại mật khẩu."
    >
      <PhoneStep {...props} />
    </FormPage>
  ) : (
    <FormPage title="Nhập mã xác thực" lead={<CodeSentTo contact={props.phone} />}>
      <CodeStep {...props} />
    </FormPage>
  );
}
