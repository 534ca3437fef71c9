import type { StaffRole } from '@chophien/domain';
import { SAMPLE_WAITING_WORK } from '@chophien/domain/samples';
import type { Decorator } from '@storybook/react-vite';
import { AdminFrame } from '../screens/staff/AdminFrame/AdminFrame';
import { isTestedAlone } from './isTestedAlone';

/** Frames a screen's stories in the back office, with this `ADMIN_PATH` as the current page. */
export function inAdmin(path: string, role: StaffRole = 'administrator'): Decorator {
  return (Story, context) =>
    isTestedAlone(context) ? (
      <main>
        <Story />
      </main>
    ) : (
      <AdminFrame
        staff={{ full_name: 'Võ Thanh Mai', avatar_url: null, role }}
        path={path}
        work={SAMPLE_WAITING_WORK}
      >
        <Story />
      </AdminFrame>
    );
}
