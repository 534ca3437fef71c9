import { Waiting } from '../../../components/Waiting/Waiting';

/** Logging out always ends the login on this device, so there is no failed state. */
export function LogoutScreen() {
  return <Waiting>Đang đăng xuất…</Waiting>;
}
