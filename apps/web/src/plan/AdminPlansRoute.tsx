import { createPlan, getAllPlans, updatePlan, useAction, useCall, useRefresh } from '@chophien/api';
import { type MemberPlan, mapRemote, type PlanInput } from '@chophien/domain';
import { AdminPlansScreen } from '@chophien/ui';
import { useEditing } from '../service/useEditing';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Gói thành viên' });
  const refresh = useRefresh();
  const plans = useCall(getAllPlans, {});
  const create = useAction(createPlan);
  const update = useAction(updatePlan);
  const { editing, finish } = useEditing<MemberPlan | 'new'>(create.busy || update.busy, () =>
    refresh(getAllPlans, {}),
  );

  function save(plan: PlanInput) {
    const { edit } = editing;
    const running =
      edit && edit !== 'new' ? update.run({ ...plan, id: edit.id }) : create.run(plan);
    return finish(running, 'Đã lưu gói.');
  }

  return (
    <AdminPlansScreen {...editing} plans={mapRemote(plans, ({ items }) => items)} onSave={save} />
  );
}
