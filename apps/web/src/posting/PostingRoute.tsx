import { getBrands, getPostingStart, getProjects, getStreets, useCall } from '@chophien/api';
import { dataOf, mapRemote, type Self } from '@chophien/domain';
import { PostingScreen } from '@chophien/ui';
import { useSession } from '../account/useSession';
import { usePlaceChoices } from '../place/usePlaceChoices';
import { usePageMeta } from '../shell/usePageMeta';
import { useWizard } from './useWizard';

function Wizard({ self, token }: { self: Self; token: string }) {
  const { snapshot, send, config, addPhotos, restart } = useWizard(self);
  const { step, values, photos, failure, restored, posted } = snapshot.context;
  // Asked again for each new listing, because the last one used up some of the quota.
  const start = useCall(getPostingStart, posted ? null : {}, { token });
  const brandId = Number(values.attributes.brand_id);
  const models = useCall(getBrands, brandId ? { id: brandId } : null);
  const district = values.district_id === null ? null : { district_id: values.district_id };
  const streets = useCall(getStreets, district);
  const projects = useCall(getProjects, district);

  return (
    <PostingScreen
      {...{ start, config, step, values, photos, failure, restored, posted }}
      busy={snapshot.matches('awaitingPhotos') || snapshot.matches('submitting')}
      models={mapRemote(models, ({ items }) => items)}
      place={usePlaceChoices(values)}
      streets={mapRemote(streets, ({ items }) => items)}
      projects={mapRemote(projects, ({ items }) => items)}
      onChange={(patch) => send({ type: 'change', patch })}
      onChooseCategory={(id) => send({ type: 'chooseCategory', id })}
      onAddPhotos={addPhotos}
      onRetryPhoto={(key) => send({ type: 'photo.retry', key })}
      onRemovePhoto={(key) => send({ type: 'photo.remove', key })}
      onMovePhoto={(key, index) => send({ type: 'photo.move', key, index })}
      onNext={() => send({ type: 'next' })}
      onBack={() => send({ type: 'back' })}
      onGoTo={(target) => send({ type: 'goTo', step: target })}
      onSubmit={() => send({ type: 'submit' })}
      onRestart={restart}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Đăng tin' });
  const { self, token } = useSession();
  const account = dataOf(self);
  return account && token && <Wizard self={account} token={token} />;
}
