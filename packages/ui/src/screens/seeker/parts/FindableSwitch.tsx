import { Switch, type SwitchProps } from '../../../primitives/Switch/Switch';

export function FindableSwitch(props: Pick<SwitchProps, 'checked' | 'onChange'>) {
  return (
    <Switch
      label="Cho phép nhà tuyển dụng tìm thấy tôi"
      hint="Họ xem được hồ sơ, nhưng chỉ thấy tên và số điện thoại của bạn sau khi mua quyền liên hệ."
      {...props}
    />
  );
}
